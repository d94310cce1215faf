import { join } from "node:path";
import { readLineBatches } from "../../../src/system/streams.ts";
import { equal, has, match, ok } from "../../support/assert.ts";
import { DOZO, Sandbox } from "../../support/cli.ts";
import { golden, wording } from "../../support/golden.ts";
import { latin1, SAMPLE, utf16 } from "../../support/levels.ts";
import { slowTest } from "../../support/slow.ts";

const FILES = {
  "a.txt": `Par: 4\n${SAMPLE}`,
  "set.sok": "; 0\n######\n#@$ .#\n######\n\n; 1\n#####\n#.$@#\n#####\n",
};
const table = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
const lines = (text) => text.trimEnd().split("\n").map((line) => JSON.parse(line));

async function replayed(content, options = "", name = "t.jsonl") {
  using box = new Sandbox({ ...FILES, [name]: content });
  return await box.json(`replay ${name} ${options}`);
}

Deno.test("a record names its level, or holds it, in each game", async () => {
  const cases = [
    [{ level: "a.txt", moves: "4l", id: [1] }, { status: "solved", par: 4, id: [1] }],
    [{ level: "./a.txt", moves: ["left", "l"] }, { level: "a.txt", moves: 2, id: null }],
    [{ level: "set.sok#2", moves: "L" }, { status: "solved", index: 2, title: "1" }],
    [{ level: "set.sok", title: 0, moves: "R" }, { level: "set.sok#1", pushes: 1 }],
    [{ level: "a.txt", moves: "l", expect: "solved" }, { status: "unsolved", ok: false }],
    [{ level: "a.txt", moves: "", model: "m", n: { a: 1 } }, {
      extra: { model: "m", n: { a: 1 } },
    }],
    [{ board: SAMPLE, moves: "4l" }, { status: "solved", level: null }],
    [{ board: ["#######", "#@R.RR#", "#######"], moves: "r" }, { game: "dozo", cleared: 3 }],
    [{ board: "#####\n#@$.#\n#####", moves: "r", par: 1 }, { game: "sokoban", par: 1 }],
    [{ board: ["@.5"], moves: "dd" }, { game: "coins", status: "solved" }],
    [{ board: ["OOO.", "XXX."], moves: [4] }, {
      status: "x-won",
    }],
  ];
  const { results, code } = await replayed(table(cases.map(([record]) => record)));
  cases.forEach(([, expected], i) => has(results[i], { line: i + 1, ...expected }));
  equal(code, 1);
});

Deno.test("wording: a bad record costs only itself, and is never half played", async () => {
  const bad = [
    "{'level': 'a.txt'}",
    '[{"level": "a.txt", "moves": "l"}]',
    '{"level": "a.txt", "moves": "l',
    ...[
      { level: "a.txt", moves: "<answer>llll</answer>" },
      { level: "a.txt", moves: "ll and then I give up" },
      { level: "a.txt", moves: [3] },
      { level: "a.txt", moves: ["l", "#", "l"] },
      { board: ["...."], game: "connect", settings: ["Conect: 3"], moves: "1" },
      { level: "a.txt", move: "l" },
      { levle: "a.txt", moves: "l" },
      { level: "a.txt", board: SAMPLE, moves: "l" },
      { level: "b.txt", moves: "l" },
      { level: "set.sok", moves: "l" },
      { level: "set.sok#3", moves: "l" },
      { level: "set.sok", title: "x", moves: "l" },
      { level: "a.txt", moves: "l", expect: "solvd" },
      { board: ["####", "#@$#", "####"], moves: "l" },
      { board: ["@.5"], game: "coin", moves: "l" },
      { model: "m", level: "a.txt", answer: "l" },
      { board: ["@.5"], saved: { x: 7, y: 0 }, moves: "l" },
    ].map((record) => JSON.stringify(record)),
  ];
  const { results } = await replayed(
    bad.map((line) => `${line}\n{"level":"a.txt","moves":"4l"}\n`).join(""),
  );
  equal(
    results.map(({ status, moves, diagnostics }) => [status, moves, diagnostics[0]?.line]),
    bad.flatMap((_, i) => [["invalid", 0, 2 * i + 1], ["solved", 4, undefined]]),
  );
  golden(
    import.meta.url,
    "attempts",
    bad.map((line, i) => wording(line, results[2 * i].diagnostics)).join(""),
  );
});

Deno.test("a table reaches no file outside its folder, or outside --levels", async () => {
  using box = new Sandbox({ "secret.txt": SAMPLE, "in/a.txt": SAMPLE });
  Deno.symlinkSync("../secret.txt", join(box.path, "in/link.txt"));
  const levels = ["a.txt", "../secret.txt", "..\\secret.txt", `${box.path}/secret.txt`, "link.txt"];
  const text = table(levels.map((level) => ({ level, moves: "4l" })));
  for (const [name, options] of [["in/t.jsonl", ""], ["t.jsonl", "--levels in"]]) {
    box.write(name, text);
    const { results } = await box.json(`replay ${name} ${options}`);
    equal(results.map(({ status }) => status), ["solved", ...Array(4).fill("invalid")]);
  }
});

Deno.test("a table gives the same results however it was saved", async () => {
  const csv = 'id,level,moves,model\n1,a.txt,"l, l",é\n2,set.sok#1,"r\nr",b\n';
  const jsonl = table([
    { id: "1", level: "a.txt", moves: "l, l", model: "é" },
    { id: "2", level: "set.sok#1", moves: "r\nr", model: "b" },
  ]);
  const forms = [
    ["t.jsonl", jsonl],
    ["t.jsonl", `\ufeff\n${jsonl.replaceAll("\n", "\r\n\r\n")}`],
    ["t.jsonl", utf16(`\ufeff${jsonl.trim()}`)],
    ["t.csv", csv],
    ["t.csv", csv.replace(/,(model|é|b)\n/g, ", $1\n")],
    [
      "t.csv",
      `Run 7;;;\n;;;\n${csv.replace(/,(?! )/g, ";").replace("id;level", "ID; Level")};;;\n`,
    ],
    ["t.tsv", utf16(`\ufeff${csv.replace(/,(?! )/g, "\t").replaceAll("\n", "\r\n")}`)],
    ["t.csv", csv.replace("\n2", "\nid,level,moves,model\n2")],
  ];
  for (const [name, content] of forms) {
    const { results } = await replayed(content, "", name);
    equal(results.map(({ id, moves, extra }) => [id, moves, extra]), [
      ["1", 2, { model: "é" }],
      ["2", 2, { model: "b" }],
    ]);
  }
  using box = new Sandbox({ ...FILES, "t.csv": latin1(csv) });
  match((await box.dozo("replay t.csv")).err, /t.csv:2 .* save the file as UTF-8/);
});

Deno.test("a stray quote or cell in a spreadsheet costs one row", async () => {
  const rows = ['a.txt,"ll', "a.txt,4l", "a.txt,l,l", "a.txt", 'a.txt,"4l"'];
  const { results } = await replayed(`level,moves\n${rows.join("\n")}`, "", "t.csv");
  equal(
    results.map(({ line, status }) => `${line} ${status}`),
    ["2 invalid", "3 solved", "4 invalid", "5 invalid", "6 solved"],
  );
});

Deno.test("an id of 64 bits and Python's NaN come through, and CSV has the other fields", async () => {
  using box = new Sandbox({
    ...FILES,
    "t.jsonl":
      '{"id": 12345678901234567891, "level": "a.txt", "moves": "l", "cost": NaN, "m": "=1"}',
  });
  match(
    (await box.dozo("replay t.jsonl --format jsonl")).out,
    /"id":12345678901234567891,.*"cost":null/,
  );
  match(
    (await box.dozo("replay t.jsonl --format csv")).out,
    /,cost,m,extra\r\n.*,12345678901234567891,.*,,'=1,\r\n$/,
  );
});

Deno.test("--group-by gives each value's totals, and --lost what play would say", async () => {
  const text = table([
    { level: "a.txt", moves: "lr4l", model: "a" },
    { level: "a.txt", moves: "4l", model: "a" },
    { level: "a.txt", moves: "?", model: "a" },
    { board: ["######", "#.@$ #", "######"], moves: "r", model: "b" },
    { level: "set.sok#1", moves: "r" },
  ]);
  const { groups, results } = await replayed(text, "--group-by Model --lost");
  equal(
    groups.map(({ value, total, solved, meanOverPar }) => [value, total, solved, meanOverPar]),
    [
      [null, 1, 0, null],
      ["a", 3, 2, 1],
      ["b", 1, 0, null],
    ],
  );
  equal(results.map(({ lost }) => lost), [false, false, undefined, true, false]);
  using box = new Sandbox({ ...FILES, "t.jsonl": text });
  has(await box.dozo("replay t.jsonl --group-by modle"), { code: 2 });
});

Deno.test("--cells reads other symbols all at once", async () => {
  for (
    const [cells, board] of [
      ["@=$,$=@", "#####\n#$@.#\n#####"],
      ["ragen", "#####\n#PXO#\n#####"],
      ["reasoning-gym", "+ + + + +\n+ * @ X +\n+ + + + +"],
    ]
  ) {
    const { results } = await replayed(table([{ board, moves: "r" }]), `--cells ${cells}`);
    has(results[0], { status: "solved", board: ["#####", "# @*#", "#####"] }, cells);
  }
});

const MANY = table(
  Array.from({ length: 20_000 }, (_, id) => ({ id, level: "a.txt", moves: `${1 + id % 5}l` })),
);

slowTest("threads give the same bytes, and shards the same lines", async () => {
  using box = new Sandbox({ ...FILES, "t.jsonl": MANY });
  const run = async (options) => (await box.dozo(`replay t.jsonl --format jsonl ${options}`)).out;
  const whole = await run("--jobs 1");
  equal(lines(whole).map(({ id }) => id), [...Array(20_000).keys()]);
  ok(await run("--jobs 3") === whole);
  const parts = await run("--shard 1/2") + await run("--shard 2/2");
  equal(lines(parts).sort((a, b) => a.id - b.id), lines(whole));
});

Deno.test("a reader that leaves ends the run quietly, and not as a pass", async () => {
  using box = new Sandbox(FILES);
  const { out, err } = await box.shell(
    `yes '{"level":"a.txt","moves":"l"}' | dozo replay --attempts - --format jsonl | head -1; echo \${PIPESTATUS[1]}`,
  );
  equal([out.split("\n")[1], err], ["141", ""]);
});

Deno.test("a run that is stopped leaves the old report, and nothing else", async () => {
  using box = new Sandbox({ ...FILES, "out.jsonl": "old" });
  const child = box.spawn([
    ...DOZO,
    "replay",
    "--attempts",
    "-",
    "--output",
    "out.jsonl",
    "--force",
  ]);
  const input = child.stdin.getWriter();
  while (!box.list().some((name) => name.endsWith(".tmp"))) {
    await input.write(new TextEncoder().encode(MANY));
  }
  child.kill("SIGTERM");
  const { code } = await child.output();
  await input.close().catch(() => {});
  equal([code, box.read("out.jsonl"), box.list()], [143, "old", ["a.txt", "out.jsonl", "set.sok"]]);
});

Deno.test("a game that is stepped through a pipe ends as one that is played whole", async () => {
  using box = new Sandbox();
  const child = box.spawn([...DOZO, "replay", "--attempts", "-", "--format", "jsonl"]);
  const [input, answers] = [child.stdin.getWriter(), readLineBatches(child.stdout)];
  const ask = async (record) => {
    await input.write(new TextEncoder().encode(table([record])));
    return JSON.parse((await answers.next()).value[0]);
  };
  for (
    const [start, moves, status] of [
      [{ board: SAMPLE }, "llll", "solved"],
      [{ board: [" ######", " #@$ .#", " ######"] }, "rr", "solved"],
      [{ board: ["@..", ".5.", "..."] }, ["save", ..."ddss"], "solved"],
      [
        { board: ["....", "....", "...."], game: "connect", settings: ["Connect: 3"] },
        "12121",
        "x-won",
      ],
    ]
  ) {
    let state = start;
    for (const move of moves) {
      const { game, board, settings, saved, status, extra } = await ask({ ...state, moves: move });
      equal(extra.saved, undefined);
      state = { game, board, settings, saved, status };
    }
    has(state, { status, board: (await ask({ ...start, moves: [...moves] })).board });
  }
  await input.close();
  await answers.next();
  equal([await new Response(child.stderr).text(), (await child.status).code], ["", 0]);
});

Deno.test("what generate writes replays as it is, and its shards make the whole", async () => {
  using box = new Sandbox();
  const generate = "generate --game sokoban --difficulty easy --seed 1 --count 4";
  await box.dozo(`${generate} --output all.jsonl`);
  const { results } = await box.json("replay all.jsonl --expect solved,moves=par");
  equal(results.map(({ ok }) => ok), [true, true, true, true]);
  const [, second, , fourth] = lines(box.read("all.jsonl"));
  equal(lines((await box.dozo(`${generate} --format jsonl --shard 2/2`)).out), [second, fourth]);
});

Deno.test("a row with too many cells still counts against its model", async () => {
  const { results: [result] } = await replayed("model,level,moves\nm,a.txt,l,l,l,l\n", "", "t.csv");
  has(result, { status: "invalid", level: "a.txt", extra: { model: "m" } });
});

Deno.test("what is said of a board and does not change its game comes back in `extra`", async () => {
  const said = { author: "A", note: "N", comments: ["C"] };
  const { results } = await replayed(table([{ board: SAMPLE, moves: "l", par: 4, ...said }]));
  equal(results[0].extra, said);
});
