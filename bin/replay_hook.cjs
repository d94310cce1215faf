#!/usr/bin/env node
// The pre-commit hook `dozo-replay`. It plays every script of the repository, since a changed or
// deleted level can break one in any folder, but leaves out the files that git does not track.
const { execFileSync } = require("node:child_process");
const process = require("node:process");

const untracked = execFileSync("git", ["ls-files", "-z", "--others", "--directory"], {
  encoding: "utf8",
  maxBuffer: Infinity,
}).split("\0").filter((path) => /(\/|\.(moves|sol|sok|xsb|txt))$/i.test(path));
const excludes = untracked.map((path) => `--exclude=/${path.replace(/[\\*?[{]/g, "\\$&")}`);

process.argv.splice(2, 0, "replay", "--force-exclude", ".", ...excludes);
require("./dozo.cjs");
