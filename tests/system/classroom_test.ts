import { Buffer } from "node:buffer";
import { join } from "node:path";
import { zipSync } from "fflate";
import { bytesIn, fullName, openHandIn, readClass } from "../../src/system/classroom/download.ts";
import { Allowance, unzip } from "../../src/system/classroom/zip.ts";
import { equal, match } from "../support/assert.ts";
import { Sandbox } from "../support/cli.ts";
import { SAMPLE } from "../support/levels.ts";

const zipOf = (files) =>
  zipSync(Object.fromEntries(
    Object.entries(files).map((
      [name, content],
    ) => [name, typeof content === "string" ? new TextEncoder().encode(content) : content]),
  ));

/** Each student's files, as `path=content`, and then what could not be read. */
async function contentsOf(path) {
  const entries = (await readClass([path])).handIns.map(async (handIn) => {
    const { files, unread } = await openHandIn(handIn);
    const texts = files.map((file) =>
      `${file.path}=${new TextDecoder().decode(bytesIn(file, 99))}`
    );
    return [fullName(handIn), [...texts, ...unread].join(" ")];
  });
  return Object.fromEntries(await Promise.all(entries));
}

const WEEK = "Week_1_r_0";
for (
  const [platform, files, wanted] of [
    ["by hand", {
      "group_1_204_ann/a": "1",
      "group_1_205_bo/src/a": "2",
      "cy.zip": zipOf({ "work/in.zip": zipOf({ a: "3" }), "__MACOSX/._a": "" }),
    }, { cy: "work/a=3", group_1_204_ann: "a=1", group_1_205_bo: "src/a=2" }],
    ["Moodle", {
      "Zoë Li_11_assignsubmission_file_/a": "1",
      "Zoë Li_11_assignsubmission_onlinetext/onlinetext.html": "2",
      "Zoë Li_12_assignsubmission_file_a_b": "3",
      ". Sri_13_assignsubmission_file/.keep": "",
      "desktop.ini": "",
      "Team A_assignsubmission_file/w.zip": "PK",
    }, {
      ". Sri (13)": "",
      "Team A": "w.zip (it is damaged, or is no zip)",
      "Zoë Li (11)": "a=1 onlinetext.html=2",
      "Zoë Li (12)": "a_b=3",
    }],
    ["Canvas", {
      "leeann_LATE_101_9001_a_1_200_b-1.txt": "1",
      "leeann_LATE_101_9002_w.zip": zipOf({ c: "2" }),
      "wubo_102_text.html": "3",
      "LATE_anon_a1b2c_9003_d": "4",
    }, { anon_a1b2c: "d=4", "leeann (101)": "a_1_200_b-1.txt=1 c=2", "wubo (102)": "text.html=3" }],
    ["Blackboard, with users that start alike", {
      "W_s_1_attempt_2026-10-01-12-00-00.txt": "Name: Ann (s_1)\n",
      "W_s_2_attempt_2026-10-02-12-00-00_W_s_2_attempt_2026-10-01-12-00-00_a": "1",
    }, { s_1: "", s_2: "W_s_2_attempt_2026-10-01-12-00-00_a=1" }],
    ["teams with a year", {
      "team_1_2026_a.zip": zipOf({ a: "1" }),
      "team_1_2026_b.zip": zipOf({ a: "2" }),
    }, { team_1_2026_a: "a=1", team_1_2026_b: "a=2" }],
    ["Blackboard", {
      [`${WEEK}1_attempt_2026-10-01-12-00-00_a`]: "1",
      [`${WEEK}1_attempt_2026-10-01-12-00-00.txt`]: "receipt",
      [`${WEEK}1_attempt_2026-09-30-12-00-00_old`]: "2",
      ["Week_1_bo_poging_2026-10-01-12-00-00.txt"]: "receipt",
    }, { bo: "", r_01: "a=1" }],
  ]
) {
  Deno.test(`a class from ${platform} is the same as a folder, a zip and a zipped folder`, async () => {
    const within = Object.fromEntries(Object.entries(files).map(([k, v]) => [`week/${k}`, v]));
    using box = new Sandbox({ ...within, "a.zip": zipOf(files), "b.ZIP": zipOf(within) });
    for (const name of ["week", "a.zip", "b.ZIP"]) {
      equal(await contentsOf(join(box.path, name)), wanted, name);
    }
  });
}

Deno.test("no path leads out of a zip", async () => {
  const own = zipOf({ "../../a": "1", "/etc/b": "2", "C:\\x\\..\\c": "3" });
  using box = new Sandbox({ "class/ann.zip": own });
  equal(await contentsOf(join(box.path, "class")), { ann: "a=1 etc/b=2 x/c=3" });
});

Deno.test("a zip that unpacks past the limit costs only its student", async () => {
  using box = new Sandbox({
    "level.txt": SAMPLE,
    "class/ann.zip": zipOf({ "level.moves": new Uint8Array(2 ** 27 + 1) }),
    "class/bo/level.moves": "llll",
  });
  const [ann, bo] = (await box.json("grade level.txt class")).results;
  equal([ann.unread, bo.passed], [["ann.zip (it holds more than 128 MiB)"], 1]);
});

Deno.test("zips that share an allowance are refused once they together pass it", async () => {
  const zip = zipOf({ a: "", b: "" });
  const allowance = new Allowance(2 ** 20, 3);
  equal((await unzip(zip, allowance)).size, 2);
  match(await unzip(zip, allowance), /holds more than 3 files/);
});

Deno.test("a password on any file of a zip is seen, but not that of a zip within it", async () => {
  const zip = zipOf({ "work/": "", "work/a": "1", "b": "2" });
  const record = Buffer.from(zip).indexOf("work/a", Buffer.from(zip).indexOf("PK\x01\x02")) - 46;
  zip[record + 8] |= 1;
  const open = (bytes) => unzip(bytes, new Allowance(2 ** 20, 9));
  match(await open(zip), /it has a password/);
  equal((await open(zipSync({ "inner.zip": zip }, { level: 0 }))).size, 1);
});

Deno.test("a class whose zip is damaged is refused, with the way to mend that", async () => {
  using box = new Sandbox({ "level.txt": SAMPLE, "c.zip": zipOf({ "ann/a": "1" }).slice(0, 40) });
  const { code, err } = await box.dozo("grade level.txt c.zip");
  equal(code, 2);
  match(err, /cannot unpack c.zip: it is damaged.*\nhelp: download it again/);
});

Deno.test("a whole download is never marked as one student", async () => {
  const files = { "ann_1_901_level.moves": "llll", "bo_2_902_level.moves": "l" };
  using box = new Sandbox({ "level.txt": SAMPLE, "class/submissions.zip": zipOf(files) });
  const { code, err } = await box.dozo("grade level.txt class");
  equal(code, 2);
  match(err, /class.submissions.zip holds the hand-ins of several students/);

  for (const [name, text] of Object.entries(files)) box.write(`unpacked/week/${name}`, text);
  box.write("unpacked/notes.pdf", "");
  const { results, summary } = await box.json("grade level.txt unpacked");
  equal([results.map(({ passed }) => passed), summary.skipped], [[1, 0], 1]);
});

Deno.test("a student may have files named as a platform would, and --exclude reaches into a zip", async () => {
  const files = {
    "ann/ann_1_901_level.moves": "llll",
    "bo/level.moves": "llll",
    "bo/old/level.moves": "l",
    ...Object.fromEntries(
      ["a_1_901_x", "a_2_902_x", "b", "c", "d"].map((name) => [`bo/${name}`, ""]),
    ),
  };
  using box = new Sandbox({ "level.txt": SAMPLE, "c.zip": zipOf(files) });
  const { results } = await box.json("grade level.txt c.zip --exclude old");
  equal(results.map(({ passed }) => passed), [1, 1]);
});
