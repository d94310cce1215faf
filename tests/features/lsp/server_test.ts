import { Random } from "../../../src/core/random.ts";
import { validate } from "../../../src/features/validate/with_search.ts";
import { equal, has, match } from "../../support/assert.ts";
import { Sandbox } from "../../support/cli.ts";
import { EditorClient } from "../../support/editor.ts";
import { levelText } from "../../support/levels.ts";
import { slowTest } from "../../support/slow.ts";

const LEVEL = levelText(["########", "#@R..RR#", "#......#", "########"]);
const OPEN = LEVEL.replace("RR#", "RR.");
const ROOM = "######\n#@$ .#\n#    #\n######\n";
const at = (line, character) => ({ line, character });
const span = (line) => ({
  range: { start: at(line, 0), end: at(line, 0) },
  context: { diagnostics: [] },
});
const CREATES = { workspace: { workspaceEdit: { resourceOperations: ["create"] } } };

Deno.test("a finding comes and goes, and the server ends as it is told to", async () => {
  using box = new Sandbox();
  await using editor = await EditorClient.start(box);
  editor.type("a b#é%.txt", OPEN);
  has((await editor.findings("a b#é%.txt", "open-board"))[0], {
    range: { start: at(2, 7), end: at(2, 8) },
    severity: 1,
  });
  editor.type("a b#é%.txt", LEVEL);
  await editor.findings("a b#é%.txt");
  await editor.ask("shutdown");
  editor.tell("exit");
  equal((await editor.server.status).code, 0);
});

for (
  const [name, dress] of Object.entries({
    "LF": (text) => text,
    "CRLF": (text) => text.replaceAll("\n", "\r\n"),
    "a byte order mark": (text) => `\ufeff${text}`,
  })
) {
  Deno.test(`places count UTF-16 units, and a fix changes only its own line, with ${name}`, async () => {
    using box = new Sandbox();
    await using editor = await EditorClient.start(box);
    editor.type("a.txt", dress(LEVEL.replace("@R..", "@📦x.")));
    const columns = (await editor.findings("a.txt", "unknown-cell", "unknown-cell")).map((
      { range },
    ) => [range.start.character, range.end.character]);
    equal(columns, [[2, 4], [4, 5]]);
    editor.type("a.txt", dress(`Title: 📦\n${LEVEL.replace("Dim 8", "Dim 9")}`));
    const [{ edit }] = await editor.about("a.txt", "codeAction", span(1));
    equal(editor.edited("a.txt", edit.changes[editor.uri("a.txt")]), dress(`Title: 📦\n${LEVEL}`));
  });
}

Deno.test("a search gives the verdict, a wrong par with its fix, and the solution to save", async () => {
  using box = new Sandbox();
  await using editor = await EditorClient.start(box, {
    workspace: { ...CREATES.workspace, codeLens: { refreshSupport: true } },
  });
  editor.type("a.txt", `Par: 1\n${LEVEL}`);
  await editor.findings("a.txt", "wrong-par");
  await editor.until(({ method }) => method === "workspace/codeLens/refresh");
  const [lens] = await editor.about("a.txt", "codeLens");
  match(
    `${lens.range.start.line} ${lens.command.title}`,
    /^2 Solvable in 2 moves, and no fewer\. Difficulty \d+\.$/,
  );
  const [fix, save] = await editor.about("a.txt", "codeAction", span(0));
  equal(editor.edited("a.txt", fix.edit.changes[editor.uri("a.txt")]), `Par: 2\n${LEVEL}`);
  const [made, { edits }] = save.edit.documentChanges;
  equal([made.uri, editor.edited("a.moves", edits)], [
    editor.uri("a.moves"),
    "Expect: solved, moves<=2\nRR\n",
  ]);
  editor.type("a.txt", levelText(["########", "#R@.R#R#", "#....#.#", "#......#", "########"]));
  const [stuck] = await editor.findings("a.txt", "unsolvable");
  equal([stuck.range.start, box.list()], [at(2, 1), []]);
});

Deno.test("a level and its script each hear of the other's unsaved text, under the pack's settings", async () => {
  const script = "Level: ../levels/a.txt\nExpect: solved\nRR\n";
  using box = new Sandbox({
    "dozo.config.json": '{"require": ["solution"]}',
    "levels/a.txt": LEVEL,
    "best/x.moves": script,
  });
  await using editor = await EditorClient.start(box);
  editor.type("levels/a.txt", LEVEL);
  await editor.findings("levels/a.txt");
  editor.type("best/x.moves", script.replace("RR", "R"));
  await editor.findings("levels/a.txt", "no-solution");
  editor.type("levels/a.txt", LEVEL.replace("@R.", ".@R"));
  await editor.findings("best/x.moves");
  box.write("dozo.config.json", '{"requires": []}');
  editor.tell("workspace/didChangeWatchedFiles", { changes: [] });
  match(
    (await editor.findings("levels/a.txt", "unreadable"))[0].message,
    /`requires` is not a setting/,
  );
});

Deno.test("prose and ignored files get nothing, and a draft with no header does", async () => {
  using box = new Sandbox({ ".dozoignore": "old/\n" });
  await using editor = await EditorClient.start(box);
  const others = {
    "notes.txt": "#########\n# Ask me@example.com\n#########\n",
    "old/a.txt": OPEN,
    "a.md": OPEN,
    "token.sol": "contract A {}",
  };
  for (const [name, text] of Object.entries(others)) editor.type(name, text);
  editor.type("draft.txt", LEVEL.replace(/Dim.*\n/, ""));
  const { params } = await editor.until(({ params }) => params?.diagnostics?.length > 0);
  equal([params.uri, params.diagnostics[0].code], [editor.uri("draft.txt"), "missing-header"]);
});

Deno.test("hover tells of a cell, a move and a rule; a collection has symbols and is formatted", async () => {
  using box = new Sandbox();
  await using editor = await EditorClient.start(box);
  const hover = async (name, ...place) =>
    (await editor.about(name, "hover", { position: at(...place) }))?.contents.value;
  editor.type("s.sok", `${ROOM}Title: One  \n\n${ROOM}Title: Two\nSolution\nRR\n`);
  editor.type("a.txt", OPEN);
  editor.type("s.moves", "Level: s.sok#1\ndown 2(right) # up\n");
  equal(await hover("s.sok", 7, 2), "box at (2, 1)");
  equal(await hover("s.sok", 4, 2), undefined);
  match(await hover("s.sok", 12, 0), /^After 1 move: unsolved[^]*# @\$\.#/);
  match(await hover("s.moves", 1, 2), /^After 1 move/);
  match(await hover("s.moves", 1, 8), /^After 3 moves/);
  equal(await hover("s.moves", 1, 17), undefined);
  match(await hover("a.txt", 2, 7), /^floor at \(7, 1\)\n\n\*\*open-board\*\*/);
  equal(
    (await editor.about("s.sok", "documentSymbol")).map((
      { name, range },
    ) => [name, range.start.line]),
    [["One", 0], ["Two", 6]],
  );
  equal(
    editor.edited("s.sok", await editor.about("s.sok", "formatting")),
    editor.texts.get("s.sok").replace("One  ", "One"),
  );
});

Deno.test("after any edits of a collection, the findings are those of a fresh check", async () => {
  using box = new Sandbox({
    "dozo.config.json": '{"require": ["unique"], "ignore": ["unsolvable"]}',
  });
  await using editor = await EditorClient.start(box);
  const random = new Random("edits");
  let text = `${ROOM}\n`.repeat(8);
  for (let edit = 0; edit < 150; edit++) {
    const [place, typed] = [
      random.below(text.length),
      random.pick(["", "#", " ", "$", "@", "\n", "é", `\n${ROOM}\n`]),
    ];
    text = text.slice(0, place) + typed + text.slice(place + random.below(3));
    const version = editor.type("s.sok", text);
    const { params } = await editor.until(({ params }) => params?.version === version);
    const fresh = (await validate(text, { require: ["unique"] })).flatMap(({ diagnostics }) =>
      diagnostics
    );
    equal(
      params.diagnostics.map(({ code, range }) => `${code} ${range.start.line + 1}`),
      fresh.map(({ rule, line }) => `${rule} ${line}`),
      text,
    );
  }
});

slowTest("Neovim shows a finding, and then a proof", async () => {
  using box = new Sandbox({
    "a.txt": `Par: 5\n${OPEN}`,
    "drive.lua": `
local client = vim.lsp.start_client({ cmd = { "dozo", "lsp" }, flags = { debounce_text_changes = 0 } })
vim.lsp.buf_attach_client(0, client)
local function await(rule)
  vim.wait(30000, function() return (vim.diagnostic.get(0)[1] or {}).code == rule end)
  local found = vim.diagnostic.get(0)[1]
  io.write(found.code, " ", found.lnum, " ", found.col, "\\n")
end
await("open-board")
vim.api.nvim_buf_set_text(0, 3, 7, 3, 8, { "#" })
await("wrong-par")
`,
  });
  const { out } = await box.shell(
    "nvim --headless --clean -n a.txt -c 'luafile drive.lua' -c 'qa!'",
    { env: { XDG_CACHE_HOME: box.path, XDG_STATE_HOME: box.path } },
  );
  equal(out, "open-board 3 7\nwrong-par 0 5\n");
});

Deno.test("an editor that cannot refresh waits for the verdict, as a lens or as a hint", async () => {
  using box = new Sandbox();
  await using editor = await EditorClient.start(box);
  editor.type("a.txt", LEVEL);
  await editor.findings("a.txt");
  match((await editor.about("a.txt", "codeLens"))[0].command.title, /^Solvable in 2 moves/);
  const [hint] = await editor.about("a.txt", "inlayHint", span(1));
  match(hint.label, /^Solvable in 2 moves/);
  equal(hint.position, at(1, 8));
});

Deno.test("closing a file clears its findings, and its unsaved text no longer counts", async () => {
  using box = new Sandbox({ "a.txt": LEVEL });
  await using editor = await EditorClient.start(box);
  editor.type("a.txt", LEVEL.replace("@R..", "@R#."));
  await editor.findings("a.txt", "unsolvable");
  editor.type("a.moves", "Expect: solved\nRR\n");
  await editor.findings("a.moves", "expectation-failed");
  editor.tell("textDocument/didClose", { textDocument: { uri: editor.uri("a.txt") } });
  await editor.findings("a.txt");
  await editor.findings("a.moves");
});
