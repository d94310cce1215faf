import { fillOrder, generate, packOf } from "../../../src/features/generate/run.ts";
import { extractorOf, valueAt } from "../../../src/features/replay/attempts/log.ts";
import { passAt } from "../../../src/features/replay/attempts/pass_at.ts";
import { replay } from "../../../src/features/replay/run.ts";
import { GAMES } from "../../../src/games/registry.ts";
import { SOLVERS } from "../../../src/games/solvers.ts";
import { THEMES } from "../../../src/games/themes.ts";
import { Budget } from "../../../src/search/budget.ts";
import { equal, match, ok } from "../../support/assert.ts";
import { ROOT, Sandbox } from "../../support/cli.ts";
import { levelText, SAMPLE, withSolver } from "../../support/levels.ts";

const BOARD = ["########", "#@R..RR#", "########"];
const lines = (...records) => records.map((record) => JSON.stringify(record)).join("\n");
const played = ({ results }) => results.map(({ status, script }) => `${status} ${script}`);

for (
  const [reply, answer] of [
    ["<answer>ll</answer> or <ANSWER>\nr < r\n</ANSWER>", "r < r"],
    ["Use <answer> tags: <answer>rr</answer>", "rr"],
    ["<answer>rr</answer> no, <answer>l", "rr"],
    ["<answer>l</answer> so $\\boxed{\\text{R}\\,\\text{R}}$", "R   R"],
    ["<answer>\\boxed{rr}</answer>", "rr"],
    ["<answer>l</answer> \\boxed{\\text{\\bf{rr}}} \\boxed{u", "rr"],
    ["<answer>**rr**</answer>", "rr"],
    ["<answer>*dd*</answer>", "*dd*"],
    ["\\boxed{rr", undefined],
    ["rr", undefined],
  ]
) {
  Deno.test(`the answer in ${JSON.stringify(reply)}`, () =>
    equal(extractorOf("answer")(reply)?.trim(), answer));
}

Deno.test("a reply of a million openings has no answer", () => {
  for (const opening of ["<answer>", "\\boxed{"]) {
    equal(extractorOf("answer")(opening.repeat(1_000_000)), undefined);
  }
});

Deno.test("a path leads through names, numbers, stars and text that is JSON", () => {
  const record = { "a.b": 1, Doc: { rows: ["x", "y"] }, cell: '{"n": [[1], [2]]}' };
  const paths = [
    "a.b",
    "doc.rows.0",
    "Doc.rows.-1",
    "cell.n.*.0",
    "doc.rows.length",
    "constructor",
  ];
  equal(paths.map((path) => valueAt(record, path)), [1, "x", "y", [1, 2], undefined, undefined]);
});

Deno.test("the docs' lines score a log in each harness's form", async () => {
  const [right, wrong] = ["So <answer>RR</answer>", "I give up."];
  const gamestr = "+ + + + + +\n+ * @ - X +\n+ + + + + +\n\n";
  using box = new Sandbox({
    "samples_a.jsonl": lines({
      doc_id: 0,
      level: "hard",
      doc: { board: BOARD },
      resps: [[right, wrong]],
    }),
    "logs/a.json": JSON.stringify(
      {
        eval: {},
        samples: [right, wrong].map((completion) => ({
          metadata: { board: BOARD },
          output: { completion },
        })),
      },
      null,
      2,
    ),
    "sokoban.json": `{"mean": NaN, "results": [${
      lines({ metadata: { gamestr }, completions: [{ model_answer: "RR" }, { model_answer: "?" }] })
    }]}`,
  });
  const commands = Deno.readTextFileSync(`${ROOT}docs/attempts.md`).match(
    /^dozo replay .*--field.*/gm,
  );
  equal(commands.length, 3);
  for (const command of commands) {
    equal(
      played(JSON.parse((await box.shell(`${command} --json`)).out)).map((one) =>
        one.replace("?", "null")
      ),
      ["solved RR", "invalid null"],
      command,
    );
  }
});

Deno.test("a list, a spreadsheet and a collection's titles need no script either", async () => {
  using box = new Sandbox({
    "a.json": JSON.stringify([{ board: BOARD, moves: "rr" }]),
    "a.csv": `Run 1\nname;Reply\nOne;"no: MOVES=l\nMOVES=r"\n`,
    "set.sok": "One\n#####\n#@$.#\n#####\n\nTwo\n#####\n#.$@#\n#####\n",
  });
  equal(played(await box.json("replay a.json")), ["solved rr"]);
  equal(
    played(
      await box.json(
        String
          .raw`replay a.csv --levels set.sok --field title=name --field moves=reply --extract (?i)moves=(\w+)`,
      ),
    ),
    ["solved r"],
  );
});

for (
  const [options, message] of [
    [
      "a.jsonl --field board=doc.bord",
      /no record has a field `doc.bord`[^]*`doc.board.0` and `reply`/,
    ],
    ["a.jsonl --field board=doc.board --group-by model", /no record has a field `model`/],
    ["a.jsonl --extract rr", /no group/],
    ["a.jsonl --extract (", /Unterminated group/],
    ["a.jsonl --pass-at 1 --shard 1/2", /do not go together/],
    ["a.jsonl --pass-at 0", /cannot be `0`/],
    ["a.json", /--within`; it has `run.samples`/],
    ["a.json --within samples", /no list at `samples`/],
    ["cut.json", /not one whole JSON document/],
  ]
) {
  Deno.test(`replay ${options} is bad usage, and plays nothing`, async () => {
    const record = { doc: { board: BOARD }, reply: "rr" },
      document = JSON.stringify({ run: { samples: [record] } }, null, 1);
    using box = new Sandbox({
      "a.jsonl": lines(record),
      "a.json": document,
      "cut.json": document.slice(0, -9),
    });
    const { code, out, err } = await box.dozo(`replay ${options}`);
    equal([code, out], [2, ""]);
    match(err, message);
  });
}

Deno.test("labels that differ only in their type, or in how they are empty, are one row", async () => {
  using box = new Sandbox({
    "a.jsonl": lines(
      ...[1, "1", undefined, null, ""].map((size) => ({
        board: BOARD,
        moves: "rr",
        size,
        model: "m",
      })),
    ),
  });
  const { groups } = await box.json("replay a.jsonl --group-by model,size");
  equal(groups.map(({ value, total }) => [value, total]), [[["m", null], 3], [["m", 1], 2]]);
});

Deno.test("pass@k is the share of all choices of k attempts that hold a pass", () => {
  for (let tried = 1; tried <= 7; tried++) {
    const choices = Array.from({ length: 2 ** tried }, (_, bits) => bits);
    for (let passed = 0; passed <= tried; passed++) {
      for (let k = 1; k <= tried; k++) {
        const sized = choices.filter((bits) => bits.toString(2).replaceAll("0", "").length === k);
        const share = sized.filter((bits) => bits % 2 ** passed > 0).length / sized.length;
        ok(Math.abs(passAt(k, [{ tried, passed }]).share - share) < 1e-12);
      }
    }
  }
  const { low, high } = passAt(
    1,
    Array.from({ length: 10 }, (_, i) => ({ tried: 1, passed: Number(i < 8) })),
  );
  equal([low.toFixed(4), high.toFixed(4)], ["0.4902", "0.9433"]);
});

Deno.test("a level is one level however it is given, on any number of threads", async () => {
  const tries = Array.from(
    { length: 3000 },
    (_, i) => i % 2 ? { board: BOARD, moves: "rr" } : { level: "a.txt", moves: "?" },
  );
  using box = new Sandbox({
    "a.txt": levelText(BOARD),
    "b.txt": SAMPLE,
    "a.jsonl": lines(...tries, { level: "b.txt", moves: "" }),
  });
  const { summary } = await box.json("replay a.jsonl --pass-at 1,2,9999 --jobs 2");
  equal(summary.passAt.map(({ share, levels, leftOut }) => [share?.toFixed(2), levels, leftOut]), [
    ["0.25", 2, 0],
    ["0.75", 1, 1],
    [undefined, 0, 2],
  ]);
});

Deno.test("generate keeps to a range of pars, and away from a training set", async () => {
  using box = new Sandbox();
  const order = "generate --game sokoban --seed 1 --count 8 --par 4-6";
  await box.dozo(`${order} --output train.jsonl`);
  await box.dozo(`${order} --unlike train.jsonl --output test.jsonl`);
  const pars = box.read("test.jsonl").trim().split("\n").map((line) => JSON.parse(line).par);
  ok(pars.length === 8 && pars.every((par) => par >= 4 && par <= 6), String(pars));
  equal((await box.dozo("validate train.jsonl test.jsonl --require unique --solvable")).code, 0);
});

Deno.test("explain gives each game's rules, and an example of moves that dozo reads", async () => {
  using box = new Sandbox();
  for (const { name, palette } of GAMES) {
    const { text } = await box.json(`explain ${name}`), flat = text.replace(/\s+/g, " ");
    ok(
      flat.includes(THEMES[name].terminalTheme.goal) &&
        palette.every(([, meaning]) => flat.includes(meaning)),
    );
    const { level } = await generate({ game: name, seed: 1, difficulty: "easy" });
    ok(
      replay(level, /as in `(.*?)`/.exec(flat)[1]).diagnostics.every(({ rule }) =>
        rule !== "bad-move"
      ),
    );
  }
});

Deno.test("a reply with no answer counts in the group of its level's title or par", async () => {
  const replies = ["<answer>rr</answer>", "I give up."];
  using box = new Sandbox({
    "a.jsonl": lines(...replies.map((reply) => ({ doc: { board: BOARD, par: 2 }, reply }))),
    "b.jsonl": lines(...replies.map((reply) => ({ name: "One", level: null, reply }))),
    "set.sok": "One\n#####\n#@$.#\n#####\n\nTwo\n#####\n#.$@#\n#####\n",
  });
  for (
    const [options, label] of [
      ["a.jsonl --field board=doc.board --field par=doc.par --group-by par", 2],
      ["b.jsonl --levels set.sok --field title=name --group-by title", "One"],
    ]
  ) {
    const { groups } = await box.json(`replay ${options} --field moves=reply --extract answer`);
    equal(groups.map(({ value, share }) => [value, share]), [[label, 0.5]]);
  }
});

Deno.test("a blank or missing expectation passes only a solution", async () => {
  using box = new Sandbox({
    "a.jsonl": lines(
      { board: BOARD, moves: "", expect: " ", target: "x" },
      { board: BOARD, moves: "", expect: [] },
      { board: BOARD, moves: "rr" },
    ),
  });
  const { results } = await box.json("replay a.jsonl --field expected=target");
  equal(results.map(({ passed }) => passed), [false, false, true]);
});

Deno.test("a path leads on from a name that holds a dot", () =>
  equal(valueAt({ "Doc.Rows": '["x"]' }, "doc.rows.0"), "x"));

Deno.test("a data set's solution is no extra column of a CSV report", async () => {
  using box = new Sandbox({ "a.jsonl": lines({ board: BOARD, solution: "rr" }) });
  match((await box.dozo("replay a.jsonl --format csv")).out, /,reason,extra\r?\n/);
});

Deno.test("an attempt that gives up does not pass a limit on moves", async () => {
  using box = new Sandbox({
    "a.log": lines(...["", "rr", "rlrr"].map((reply) => ({ board: BOARD, reply }))),
  });
  const { results } = await box.json("replay a.log --field moves=reply --expect moves<=2");
  equal(results.map(({ passed }) => passed), [false, true, false]);
});

Deno.test("each record of a long document is played once, under its number", async () => {
  const ids = Array.from({ length: 1234 }, (_, i) => i + 1);
  using box = new Sandbox({
    "a.json": JSON.stringify(ids.map((id) => ({ id, board: BOARD, moves: "" }))),
  });
  const { out } = await box.shell("timeout 30 dozo replay a.json --json");
  equal(JSON.parse(out).results.map(({ id, line }) => [id, line]), ids.map((id) => [id, id]));
});

Deno.test("Coins keeps to a range of pars too", async () => {
  using box = new Sandbox();
  const { results } = await box.json("generate --game coins --seed 1 --count 3 --par 20");
  equal(results.map(({ par }) => par), [20, 20, 20]);
});

Deno.test("a level whose fewest moves are not proved never meets a range of pars", () => {
  const order = packOf({}, "1", 1, [1, 999]), own = SOLVERS.dozo;
  const unsure = { solve: (...question) => ({ ...own.solve(...question), optimal: undefined }) };
  ok(fillOrder(order, new Budget(300_000)));
  equal(withSolver(unsure, () => fillOrder(order, new Budget(300_000))), undefined);
});

for (
  const [path, said] of [
    ["out", /an object, and not one reply.* `.parts.\*.text` and `.reply`$/],
    ["out.parts", /a list, and not one reply.* `.\*.text`$/],
  ]
) {
  Deno.test(`a path that stops at ${path} is told where the replies are`, async () => {
    const out = { parts: [{ text: "<answer>rr</answer>" }], reply: "<answer>rr</answer>" };
    using box = new Sandbox({ "a.jsonl": lines({ board: BOARD, out }, { board: BOARD }) });
    const { results } = await box.json(`replay a.jsonl --field moves=${path} --extract answer`);
    const [first, second] = results.map(({ diagnostics: [one] }) => `${one.message}; ${one.help}`);
    match(first, said);
    ok(second.includes(`has nothing at \`${path}\``), second);
  });
}

Deno.test("groups whose labels are numbers come in the order of their values", async () => {
  const records = [0.7, 10, 0.25, -1, 2].map((heat) => ({ board: BOARD, moves: "r", heat }));
  using box = new Sandbox({ "a.jsonl": lines(...records) });
  const { out } = await box.dozo("replay a.jsonl --group-by heat --json");
  equal(JSON.parse(out).groups.map(({ value }) => value), [-1, 0.25, 0.7, 2, 10]);
});
