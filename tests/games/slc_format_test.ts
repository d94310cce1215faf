import { convert, parseLevels } from "../../src/mod.ts";
import { equal, has, match } from "../support/assert.ts";
import { Sandbox } from "../support/cli.ts";
import { golden, wording } from "../support/golden.ts";
import { latin1, places, SAMPLE, utf16 } from "../support/levels.ts";

const level = (attributes, row = "#@$.#") =>
  `<Level ${attributes}>\n  <L>#####</L>\n  <L>${row}</L>\n  <L>#####</L>\n</Level>\n`;
const slc = (levels, prolog = '<?xml version="1.0" encoding="utf-8"?>') =>
  `${prolog}\n<SokobanLevels><Title>Set</Title><Description>\nFree &amp; open\n</Description>` +
  `<LevelCollection Copyright="Zoë">\n${levels}</LevelCollection></SokobanLevels>\n`;
const LATIN_1 = "<?xml version='1.0' encoding='ISO-8859-1'?>";
const TWO = level('Id="é &lt;1&#x3e;"') + level("Id = '2' Copyright='Bo'", "<![CDATA[#.$@#]]>");

Deno.test("an .slc file gives its titles and credits, however it was saved", async () => {
  for (
    const content of [
      slc(TWO),
      slc(TWO, ""),
      `\n${slc(TWO)}`.replaceAll("\n", "\r\n"),
      slc(TWO).replaceAll("\n", ""),
      slc(TWO, '<!DOCTYPE SokobanLevels SYSTEM "SokobanLev.dtd"><!-- <Level> -->'),
      latin1(slc(TWO, LATIN_1)),
      slc(TWO, LATIN_1),
      new TextEncoder().encode(`\ufeff${slc(TWO, LATIN_1)}`),
      utf16(`\ufeff${slc(TWO, '<?xml version="1.0" encoding="UTF-16"?>')}`),
    ]
  ) {
    equal(
      (await convert(content, { to: "sok" })).text,
      "Collection: Set\nAuthor: Zoë\nComment:\nFree & open\nComment-End:\n\n" +
        "#####\n#@$.#\n#####\nTitle: é <1>\nComment:\nComment-End:\n\n#####\n#.$@#\n#####\nTitle: 2\nAuthor: Bo\n",
    );
  }
});

Deno.test("wording: a fault in an .slc file has its place there, and costs no earlier level", () => {
  const entity = '<!DOCTYPE SokobanLevels [<!ENTITY e "x">]>';
  const cases = {
    "a stray cell": [slc(level("") + level("", "#@x.#")), "unknown-cell 12:8"],
    "a gap": [slc(level("") + level("", "#@$. ")), "open-board 12:10"],
    "no rows": [slc(`${level("")}<Level/>`), "no-board 10:8"],
    "cut short": [slc(level("") + level("")).slice(0, -60), "unreadable 12:14"],
    "an entity": [slc(level("") + level('Id="&e;"'), entity), "unreadable 10:14"],
    "a bare &": [slc(level("") + level('Id="A & B"') + level("")), "unreadable 10:14"],
    "a stray row": [slc(`${level("")}<L>#</L>`), "unreadable 10:3"],
    "no level": [slc(""), "no-board 1:1"],
    "SokoSolve": [
      '<?xml version="1.0"?>\n<SokobanLibrary><Row>#@$.#</Row></SokobanLibrary>',
      "unreadable 2:16",
    ],
    "other XML": ['<?xml version="1.0"?>\n<svg/>', "unreadable 2:6"],
    "an unknown encoding": [
      latin1(slc(TWO, '<?xml version="1.0" encoding="x"?>')),
      "unreadable 1:1",
    ],
  };
  const said = Object.entries(cases).map(([name, [text, place]]) => {
    const results = parseLevels(text);
    const { diagnostics } = results.pop();
    equal([places(diagnostics), results.every(({ level }) => level)], [[place], true], name);
    return wording(name, diagnostics);
  });
  golden(import.meta.url, "slc_format", said.join(""));
});

Deno.test("every command reads an .slc file, and none rewrites it", async () => {
  const files = {
    "p/a.slc": slc(TWO),
    "p/b.txt": SAMPLE,
    "s.moves": "Level: p/a.slc#2\nl",
    "t.jsonl": '{"level": "p/a.slc", "title": 2, "moves": "l"}',
    "named.txt": slc(TWO),
  };
  using box = new Sandbox(files);
  for (
    const line of [
      "validate p",
      "validate p/a.slc#2",
      "validate named.txt",
      "solve p/a.slc",
      "replay s.moves",
      "replay t.jsonl",
    ]
  ) {
    const { code, results } = await box.json(line);
    equal([code, results[0].game], [0, "sokoban"], line);
  }
  match((await box.dozo("export p/a.slc --output -")).out, /Free (&|\\u0026)/);
  for (const command of ["fmt", "solve --write"]) {
    const [named, found, misnamed] = await Promise.all(
      ["p/a.slc#1", "p", "named.txt"].map((path) => box.dozo(`${command} ${path}`)),
    );
    equal([named.code, found.code, misnamed.code], [2, 0, 1]);
    for (const text of [named.err, found.err, misnamed.out]) {
      match(text, /cannot be rewritten[^]*dozo convert/);
    }
  }
  has(files, { "p/a.slc": box.read("p/a.slc"), "named.txt": box.read("named.txt") });
});

Deno.test("a level of one row is checked too", () => {
  const [{ level: parsed, diagnostics }] = parseLevels(slc('<Level Id="1"><L>#@$$.#</L></Level>'));
  equal([parsed, diagnostics.some(({ line }) => line > 1)], [undefined, true]);
});

Deno.test("a level may hold more lines of text than a call takes arguments", async () => {
  const text = slc(level('Id="a"').replace("<L>", `${"x\n".repeat(200_000)}<L>`));
  equal((await convert(text, { to: "slc" })).lost["comment line"], 200_000);
});

Deno.test("a row with a level inside it is reported", async () => {
  using box = new Sandbox({ "a.slc": slc("<L><Level></Level>x</L>") });
  match((await box.dozo("validate a.slc")).out, /`<L>` cannot stand here/);
});
