import { describeHint } from "../../../src/features/play/run.ts";
import { newPuzzle, puzzleScreen } from "../../../src/features/play/screen.ts";
import { boardOf } from "../../../src/games/position.ts";
import { animationScreen, newAnimation } from "../../../src/terminal/animation.ts";
import { encodeFrame } from "../../../src/terminal/frame.ts";
import { decodeKeys } from "../../../src/terminal/keys.ts";
import { menuScreen } from "../../../src/terminal/menu.ts";
import { frameOf } from "../../../src/terminal/screen.ts";
import { doesNotMatch, equal, match, ok } from "../../support/assert.ts";
import { boxCount, move } from "../../support/dozo_model.ts";
import { levelText, SAMPLE, SAMPLE_ROWS } from "../../support/levels.ts";
import { fc, forAll, words } from "../../support/property.ts";
import { pressing, shown, tableFor, VIEWPORT } from "../../support/screens.ts";

const start = newPuzzle(tableFor(`Title: One\nPar: 4\n${SAMPLE}`), [], "next level");
const after = (keys, state = start) => pressing(puzzleScreen, state, keys);
const screenAfter = (keys) => shown(puzzleScreen, after(keys));

Deno.test("keys are the same wherever a read cuts them", () => {
  const text = "\x1b[D\x1bOAé\x03\r\x1b[1;5C\x1b[5~\x1b[99~q";
  for (let cut = 0; cut <= text.length; cut++) {
    const first = decodeKeys(text.slice(0, cut));
    const keys = [...first.keys, ...decodeKeys(first.rest + text.slice(cut)).keys];
    equal(keys, ["left", "up", "é", "ctrl-c", "enter", "right", "page-up", "q"]);
  }
  equal(decodeKeys("\x1b", true).keys, ["escape"]);
});

Deno.test("the screen shows the board, the counts and the keys", () => {
  const text = screenAfter("a");
  match(text, /One +moves 1 +pushes 0 +boxes left 7 +par 4/);
  match(text, /##\[\]\[\] \.\[\] \.\(\)@@ \.##/);
  match(text, /u undo/);
});

Deno.test("a blocked move says why, and adds no undo step", () => {
  match(screenAfter("right"), /Blocked: a wall is in the way/);
  match(screenAfter("right u"), /Nothing to undo/);
});

Deno.test("a vanishing group flashes until the next tick", () => {
  const state = after("h h");
  equal(shown(puzzleScreen, state).match(/\*\*/g).length, 3);
  ok(puzzleScreen.wakeAt(state) > 0);
  doesNotMatch(shown(puzzleScreen, puzzleScreen.tick(state)), /\*\*/);
});

Deno.test("a win shows the counts against par and the solution, and Enter goes on", () => {
  match(screenAfter("a a a a"), /Solved in 4 moves and 2 pushes. On par!\n Solution: lLlL/);
  match(screenAfter("a d a a a a"), /2 over par/);
  equal([after("a a a a enter").exit, after("enter").exit], ["onward", undefined]);
});

Deno.test("a colour with too few boxes left is pointed out", () => {
  const levelView = tableFor(levelText(["##########", "#@RR.R.R.#", "##########"]));
  match(shown(puzzleScreen, after("d", newPuzzle(levelView, [], ""))), /only 1 red box left/);
});

Deno.test("undo, redo and restart act as stacks of boards do, and no state ever changes", () => {
  forAll([words("adwsadwsuuyr", 60)], (keys) => {
    let [state, board, past, future] = [start, SAMPLE_ROWS, [], []];
    const seen = [];
    for (const key of keys) {
      const letter = { a: "l", d: "r", w: "u", s: "d" }[key];
      const moved = letter && boxCount(board) > 0 && move(board, letter)?.rows;
      const next = key === "r" && board !== SAMPLE_ROWS ? SAMPLE_ROWS : moved;
      if (next) [past, board, future] = [[board, ...past], next, []];
      if (key === "u" && past[0]) {
        [future, board, past] = [[board, ...future], past[0], past.slice(1)];
      }
      if (key === "y" && future[0]) {
        [past, board, future] = [[board, ...past], future[0], future.slice(1)];
      }
      state = after(key, state);
      seen.push([state, board]);
    }
    for (const [{ levelView, history }, rows] of seen) {
      equal(boardOf(levelView.playhead.at(history.line)), rows);
    }
  });
});

Deno.test("a key on the largest board reads no more cells than the window has", () => {
  const inside = `#${".".repeat(1998)}#`;
  const rows = ["#".repeat(2000), ...Array(1998).fill(inside), "#".repeat(2000)];
  const levelView = tableFor(
    levelText(rows.with(1500, inside.slice(0, 900) + "@R" + inside.slice(902))),
  );
  const state = newPuzzle(levelView, [], "");
  const position = levelView.playhead.at(state.history.line);
  const cell = position.cell.bind(position);
  let reads = 0;
  position.cell = (x, y) => (reads++, cell(x, y));
  match(shown(puzzleScreen, after("d", state)), /@@\(\)/);
  ok(reads > 0 && reads <= 40 * 24);
});

Deno.test("a frame fills any window exactly, and a title stays text", () => {
  const state = newPuzzle(tableFor(`Title: \x1b]0;x\x07\x9b2J\n${SAMPLE}`), [], "");
  const sizes = fc.integer({ min: 1, max: 90 });
  forAll([sizes, sizes, fc.constantFrom("a", "?", "a a a a")], (width, height, keys) => {
    const viewport = { ...VIEWPORT, width, height, ascii: false, colour: true };
    const lines = encodeFrame(
      frameOf(puzzleScreen.view(after(keys, state), viewport), viewport),
      viewport,
    )
      .map((line) =>
        line.split("\x1b[").map((part, i) => i ? part.replace(/^[\d;]+m/, "") : part).join("")
      );
    equal(lines.map((line) => line.length), Array(height).fill(width));
    doesNotMatch(lines.join(""), /\p{Cc}/u);
  });
});

Deno.test("an animation plays, pauses, steps both ways and changes speed", () => {
  const opening = newAnimation(start.levelView, [0, 0, 0, 0], 0);
  const text = (keys) => shown(animationScreen, pressing(animationScreen, opening, keys));
  match(
    shown(animationScreen, animationScreen.tick(opening, 600)),
    /Step 1 of 4, 4 a second: playing/,
  );
  match(text("space"), /Step 0 of 4.*paused/);
  match(text("right right left + +"), /Step 1 of 4, 16 a second: paused/);
  match(text("end"), /boxes left 0[^]*ended solved/);
});

Deno.test("a hint counts moves as the par does, without the saves", () => {
  const { theme } = tableFor(levelText(["@..", "...", "1.."], "Game: coins\n"));
  equal(
    describeHint({ kind: "way", moves: [4, 2, 2, 3, 3] }, theme),
    "Hint: save, right, right... That way wins in 4 moves.",
  );
});

Deno.test("rxvt's Home and End are known", () => {
  equal(decodeKeys("\x1b[7~\x1b[8~").keys, ["home", "end"]);
});

Deno.test("a blocked move does not hide that the position is lost", () => {
  const cornered = newPuzzle(tableFor("######\n#.@$ #\n######"), [], "");
  match(shown(puzzleScreen, after("right right", cornered)), /Blocked: .* This can no longer/);
});

Deno.test("help wraps in a narrow window, and says so where it does not fit", () => {
  const help = (width, height) => shown(puzzleScreen, after("?"), { width, height });
  const words = (text) => text.match(/\S+/g).filter((word) => /^[a-z.,]+$/i.test(word));
  const middle = (text) =>
    words(
      text.slice(text.indexOf("Push boxes"), text.indexOf("never pull")) +
        text.slice(text.indexOf("arrows")),
    );
  equal(middle(help(50, 40)), middle(help(80, 24)));
  doesNotMatch(help(80, 24), /larger window/);
  match(help(80, 16), /A larger window shows the rest\.\n any key/);
});

Deno.test("a board that is taller than the window says on which sides it goes on", () => {
  const signsAt = (y) => {
    const rows = Array.from({ length: 40 }, (_, row) => row === y ? "#@R.RR#" : "#.....#");
    const state = newPuzzle(tableFor(levelText(["#######", ...rows, "#######"])), [], "");
    return shown(puzzleScreen, state).match(/(?<=## )[v^]$/gm);
  };
  equal([0, 20, 39].map(signsAt), [["v"], ["^", "v"], ["^"]]);
  doesNotMatch(screenAfter("a"), /## [v^]/);
});

Deno.test("a long label leaves room for its note in a menu", () => {
  const items = [{ label: "long ".repeat(30), note: { tone: "good", text: "solved" } }];
  match(shown(menuScreen, { title: "Levels", items, cursor: 0 }), /long .* solved/);
});
