import { rowsOf } from "../../src/core/grid.ts";
import { equal, match, ok } from "../support/assert.ts";
import { golden, wording } from "../support/golden.ts";
import { latin1, levelText, lint, places, SAMPLE, SAMPLE_ROWS, utf16 } from "../support/levels.ts";
import { fc, forAll } from "../support/property.ts";

const withDim = (line) => SAMPLE.replace("Dim 12 5", line);
const withRow = (y, row) => `Dim 12 5\n${SAMPLE_ROWS.with(y, row).join("\n")}\n`;
const GAP = "..#BB.B.R.@.";

for (
  const [name, content] of Object.entries({
    "CRLF": SAMPLE.replaceAll("\n", "\r\n"),
    "CR": SAMPLE.replaceAll("\n", "\r"),
    "mixed line ends": SAMPLE.replace("\n", "\r").replace("\n", "\r\n"),
    "no final line end": SAMPLE.trimEnd(),
    "a byte order mark": `\ufeff${SAMPLE}`,
    "UTF-16 LE": utf16(`\ufeff${SAMPLE}`),
    "UTF-16 BE": utf16(`\ufeff${SAMPLE}`, false),
    "a key in a code page": latin1(`${SAMPLE}Ann\xe9e: 2020\n`),
    "blank lines": SAMPLE.replaceAll("\n", "\n \n\n"),
    "padding": SAMPLE.replaceAll("\n", " \t\u00a0\n"),
    "an indent": SAMPLE.replace(/^/gm, "\t "),
    "lower case": SAMPLE.toLowerCase(),
    "a fence": `~~~ text\n${SAMPLE}~~~\n`,
    "comments": SAMPLE.replaceAll("\n", "\n; Dim 1 1 @\n"),
    "a title that starts with Dim": `Dim light, 2 rooms\n${SAMPLE}`,
    "titles that start like keys": `Game over\nIgnore the walls\nName: x\n${SAMPLE}`,
    "keys after the rows": `${SAMPLE}Title: Late\nMy Key: kept\n`,
    ...Object.fromEntries(
      ["DIM 12 5", "Dim: 12 5", "Dim 12x5", "Dim 12 × 5", "Dim 12, 5", " dim\t12  5 "]
        .map((line) => [line, withDim(line)]),
    ),
  })
) {
  Deno.test(`a level reads the same with ${name}`, () => {
    const { level, findings } = lint(content);
    equal(findings, []);
    equal(rowsOf(level.grid), SAMPLE_ROWS);
  });
}

Deno.test("a no-break space that is not UTF-8 is a finding that says so", () => {
  const [{ message, help }] = lint(latin1(SAMPLE.replace(/#\n/, "#\xa0\n"))).findings;
  match(`${message}; ${help}`, /not UTF-8 is not a cell; save the file as UTF-8/);
});

const FAULTS = [
  ["an empty file", "", ["missing-header 1:1"]],
  ["no header", `Title\n${SAMPLE_ROWS.join("\n")}`, ["missing-header 2:1"]],
  ["one number", withDim("Dim 12"), ["bad-header 1:1"]],
  ["a zero", withDim("Dim 0 5"), ["bad-header 1:1"]],
  ["words for numbers", withDim("Dim twelve five"), ["bad-header 1:1"]],
  ["two levels", `Par: 4\n${SAMPLE}Par: 5\n${SAMPLE}`, ["bad-header 9:1"]],
  ["an unknown game", `Game: doso\n${withRow(1, "??")}`, ["bad-header 1:7"]],
  ["a bad par", `Par: 4.5\n${SAMPLE}`, ["bad-header 1:6"]],
  ["two pars", `Par: 4\npar: 5\n${SAMPLE}`, ["bad-header 2:6"]],
  ["ignoring an error", `Ignore: open-board\n${SAMPLE}`, ["bad-header 1:9"]],
  ["ignoring no rule", `Ignore: seald-box\n${SAMPLE}`, ["bad-header 1:9"]],
  ["swapped sides", withDim("Dim 5 12"), ["dim-mismatch 1:1"]],
  ["a lost last row", withRow(4, ""), ["dim-mismatch 1:1"]],
  ["no rows", "Dim 3 3", ["dim-mismatch 1:1"]],
  ["a short row", withRow(3, "..#....R..#"), ["row-length 5:12"]],
  ["a long row", withRow(0, "..########...."), ["row-length 2:13"]],
  ["a space for floor", withRow(3, "..#    R..#."), ["unknown-cell 5:4"]],
  ["Sokoban's box", withRow(3, "..#....$..#."), ["unknown-cell 5:8"]],
  ["an ellipsis", withRow(4, "…#######.."), ["unknown-cell 6:1"]],
  ["an invisible", withRow(3, "..#..\u200b..R..#."), ["unknown-cell 5:6"]],
  ["a margin note", withRow(2, "..#BB.B.R.@#  <- @ is Dozo"), ["unknown-cell 4:13"]],
  [
    "a comment of the wrong kind",
    `${SAMPLE}# a comment\n`,
    ["unknown-cell 7:1"],
  ],
  ["a link below", `${SAMPLE}v1.2: see x.y/zip\n`, ["unknown-cell 7:1"]],
  ["commas", "Dim 3 3\n#,#,#\n#,@,#\n#,#,#", ["unknown-cell 2:2"]],
  ["tabs", "Dim 3 3\n#\t#\t#\n#\t@\t#\n#\t#\t#", ["unknown-cell 2:2"]],
  ["prose below", `${SAMPLE}Good luck @you!\n`, ["unknown-cell 7:1"]],
  ["emoji", withRow(3, "..#😀.?.R..#."), ["unknown-cell 5:4", "unknown-cell 5:6"]],
  [
    "an indented fault",
    withRow(3, "..#.G..R..#.").replace(/^/gm, "  "),
    ["unknown-cell 5:7"],
  ],
  ["no Dozo", SAMPLE.replace("@", "."), ["no-dozo 2:1"]],
  ["two Dozos", withRow(3, "..#@...R..#."), ["multiple-dozos 5:4"]],
  ["a gap", withRow(2, GAP), ["open-board 4:12"]],
  [
    "faults of their own",
    `Parr: 4\n${withRow(2, GAP).replace("#.B", "#?B")}`,
    ["misspelt-key 1:1", "unknown-cell 4:4", "open-board 5:12"],
  ],
  ["a key with no colon", `${SAMPLE}Par 4\n`, ["misspelt-key 7:1"]],
  ["a huge header", withDim("Dim 2001 5"), ["too-large 1:1"]],
  ["a huge row", withRow(0, "#".repeat(2001)), ["too-large 2:2001"]],
  ["a huge row with a space", withRow(0, `# ${".".repeat(15e6)}#`), ["too-large 2:2001"]],
  ["a huge file", SAMPLE.padEnd(16 * 2 ** 20 + 1), ["too-large 1:1"]],
  ["binary data", Uint8Array.of(1, 2, 0, 200, 7), ["unreadable 1:1"]],
  ["UTF-16 with no mark", utf16(SAMPLE), ["unreadable 1:1"]],
  ["a cell from a code page", latin1(withRow(4, "\x85#######..")), ["unknown-cell 6:1"]],
  ["no boxes", levelText(["###", "#@#", "###"]), ["no-boxes 2:1"]],
  ["a ready group", levelText(["######", "#@RRR#", "######"]), ["initial-group 3:3"]],
  ["too few", levelText(["######", "#@B.B#", "######"]), ["too-few-boxes 3:3"]],
  ["a box outside", withRow(0, "R.########.."), ["sealed-box 2:1"]],
];

for (const [name, content, expected] of FAULTS) {
  Deno.test(`a level with ${name} gets exactly its own findings`, () =>
    equal(places(lint(content).findings), expected));
}

Deno.test("the wording of a level's findings", () => {
  const said = FAULTS.map(([name, content]) => wording(name, lint(content).findings));
  golden(import.meta.url, "dim", said.join(""));
});

Deno.test("a board drawn with spaces for floor gets no finding about its size", () => {
  const rules = lint(SAMPLE.replaceAll(".", " ")).findings.map(({ rule }) => rule);
  equal(new Set(rules), new Set(["unknown-cell"]));
});

Deno.test("a level at its limits is read", () => {
  equal(lint(SAMPLE.padEnd(16 * 2 ** 20)).findings, []);
});

Deno.test("a title comes from its key or the first note", () => {
  equal(lint(latin1(`Title: Caf\xe9 \x96 1\n${SAMPLE}`)).level.title, "Caf\ufffd \ufffd 1");
  equal(lint(latin1(`; \xe9\nTitle: Caf\xc3\xa9\n; \xe9\n${SAMPLE}`)).level.title, "Café");
  equal(lint(`# Heading\nmore\n${SAMPLE}`).level.title, "Heading");
});

Deno.test("Ignore silences a warning for its level", () => {
  equal(lint(`ignore: Sealed-Box, unsolvable\n${withRow(0, "R.########..")}`).findings, []);
});

Deno.test("100 findings are listed, errors before warnings, with the number of the rest", () => {
  const { findings, omitted } = lint("Parr: 1\n".repeat(150) + SAMPLE.replace("@", "."));
  equal([findings.length, omitted, findings.at(-1).rule], [100, 51, "no-dozo"]);
});

Deno.test("any bytes give a level or an error", () => {
  forAll([fc.uint8Array({ maxLength: 200 })], (bytes) => {
    const { level, findings } = lint(bytes);
    ok(Boolean(level) !== findings.some(({ severity }) => severity === "error"));
  });
});

Deno.test("a Dim that is past the limit on either side is too large", () => {
  for (const size of ["2001 3", "3 2001"]) {
    equal(lint(`Dim ${size}\n###\n#@#\n###`).findings.map(({ rule }) => rule), ["too-large"]);
  }
});
