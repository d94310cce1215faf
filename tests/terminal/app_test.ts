import { displayWidth } from "../../src/report/text.ts";
import { STYLES } from "../../src/terminal/frame.ts";
import { doesNotMatch, equal, match, ok } from "../support/assert.ts";
import { DOZO, Sandbox } from "../support/cli.ts";
import { SAMPLE } from "../support/levels.ts";
import { slowTest } from "../support/slow.ts";
import { KEYS, Session, until } from "../support/terminal.ts";

const FILES = { "a.txt": `Note: Push them together.\n${SAMPLE}` };

Deno.test("a level's note is under the board, and a click walks or pushes", async () => {
  using box = new Sandbox(FILES);
  await using game = new Session(box, "play a.txt --ascii");
  await game.sees(/####\s+Push them together\./);
  await game.click(/@@/, /moves 3/, { dx: -4, dy: -1 });
  await game.click(/@@/, /moves 4 +pushes 1/, { dy: 1 });
  await game.click(/@@/, /no free way/, { dx: -16 });
  await game.type("\x1a", /moves 3/);
  await game.type("q");
  equal([await game.ends(), game.screen.modes.mouseTrackingMode], [0, "none"]);
});

Deno.test("Alt with a key, and the Linux console's function keys, do nothing", async () => {
  using box = new Sandbox(FILES);
  await using game = new Session(box, "play a.txt");
  await game.sees(/moves 0/);
  await game.type(
    `\x1ba\x1bq\x1b${KEYS.left}\x1b\x7f\x1b[[A\x1b[[D\x1b[[E\x1bOP\x1b[M aa?`,
    /any key/,
  );
  await game.type(" ", /moves 0 [^]*q quit/);
  await game.type(KEYS.left, /moves 1 /);
  await game.type("\x1b");
  equal(await game.ends(), 0);
});

function isStopped(group: string) {
  const { stdout } = new Deno.Command("ps", { args: ["-eo", "pgid=,stat="] }).outputSync();
  return !new RegExp(`^ *${group} +[^T ]`, "m").test(new TextDecoder().decode(stdout));
}

for (const launcher of ["exec", "sh -c '\"$@\"; true' sh"]) {
  Deno.test(`a game that is stopped from outside gives the terminal back, and goes on after fg (${launcher})`, async () => {
    using box = new Sandbox({
      ...FILES,
      "game": `echo $$ > group; ${launcher === "exec" ? "" : "exec "}${launcher} ${
        DOZO.join(" ")
      } play a.txt`,
    });
    await using shell = new Session(box, "--norc -i", {
      program: ["bash"],
      env: { PS1: "ready$ ", HISTFILE: "" },
    });
    await shell.sees(/ready\$/);
    await shell.type("sh game\r", /moves 0/);
    for (const moves of [1, 2]) {
      Deno.kill(-Number(box.read("group")), "SIGTSTP");
      await until(() => shell.screen.buffer.active.type === "normal", () => shell.text);
      // Until it has stopped, the game could still read what is typed for the shell.
      await until(() => isStopped(box.read("group").trim()), () => shell.text);
      ok(shell.raw.lastIndexOf("\x1b[?25h") > shell.raw.lastIndexOf("\x1b[?25l"));
      await shell.type(`sleep 0.3; echo back$((${moves}))\r`, new RegExp(`back${moves}`));
      await shell.type("fg\r", new RegExp(`moves ${moves - 1}`));
      await shell.type("a", new RegExp(`moves ${moves}`));
    }
    await shell.type("q", /Saved to[^]*ready\$/);
    await shell.type("exit\r");
    equal(await shell.ends(), 0);
  });
}

slowTest("a dumb terminal gets no escape code", async () => {
  using box = new Sandbox(FILES);
  const env = { TERM: "dumb" };
  for (
    const [line, shown, code] of [
      ["play a.txt", /`TERM` is `dumb`/, 2],
      ["connect score --width 9 --time-limit 1.2 < blank", /unknown/, 3],
      ["connect --new --width 4 --connect 4 --opponent human --mode normal", /which column/, 0],
    ]
  ) {
    box.write("blank", "\n");
    await using game = new Session(box, line, { env });
    await game.sees(shown);
    if (code === 0) await game.type("q\r");
    equal([await game.ends(), game.raw.includes("\x1b")], [code, false]);
  }
});

slowTest("score shows progress in a terminal, and clears it before an answer", async () => {
  using box = new Sandbox({ lines: "121212\n1\n" });
  await using run = new Session(
    box,
    "connect score lines --width 9 --time-limit 1.6 --jobs 1",
  );
  await run.sees(/121212 24\n1 of 2 positions, [\d,]+ states/);
  equal(await run.ends(), 3);
  match(run.text, /^121212 24\n1 unknown\n/);
});

slowTest("score says how to end a search that may never end by itself", async () => {
  using box = new Sandbox({ lines: "1\n" });
  await using run = new Session(box, "connect score lines --width 9 --jobs 1");
  await run.sees(/^note: .*--time-limit/);
});

Deno.test("every ink of the screen's text can be read on white and on black", async () => {
  const luminance = (index) => {
    const steps = index >= 232
      ? Array(3).fill(8 + 10 * (index - 232))
      : [36, 6, 1].map((unit) => Math.floor((index - 16) / unit) % 6).map((step) =>
        step && 55 + 40 * step
      );
    return steps.reduce(
      (sum, value, i) =>
        sum + [0.2126, 0.7152, 0.0722][i] * (value && ((value / 255 + 0.055) / 1.055) ** 2.4),
      0,
    );
  };
  const inks = new Set(Object.values(STYLES).flatMap(({ ink }) => ink ?? []));
  using box = new Sandbox();
  await using game = new Session(box, "campaign --seed 7");
  await game.sees(/quit/);
  for (const [, ink] of game.raw.matchAll(/38;5;(\d+)m/g)) inks.add(Number(ink));
  for (const ink of inks) {
    const contrast = Math.min(1.05 / (luminance(ink) + 0.05), (luminance(ink) + 0.05) / 0.05);
    ok(contrast >= 3.7, `${ink}: ${contrast}`);
  }
});

Deno.test("a flag or a joined emoji takes two columns, and is never cut", async () => {
  const wide = ["🇯🇵", "👨‍👩‍👧", "👍🏽", "❤️", "1️⃣", "語", "🏴󠁧󠁢󠁷󠁬󠁳󠁿"];
  equal([...wide, "e\u0301", "❤"].map(displayWidth), [...wide.map(() => 2), 1, 1]);
  using box = new Sandbox({ "a.txt": `Title: ${"👨‍👩‍👧🇯🇵".repeat(30)}\n${SAMPLE}` });
  await using game = new Session(box, "play a.txt");
  await until(() => game.raw.includes("quit"), () => game.raw);
  // deno-lint-ignore no-control-regex
  const top = game.raw.split("\x1b[1H")[1].split("\x1b[2H")[0].replace(/\x1b\[[\d;]*m/g, "");
  const rest = top.replace(/👨‍👩‍👧|🇯🇵/gu, "..");
  equal(rest.length, 80);
  doesNotMatch(rest, /[^ -~]/);
});
