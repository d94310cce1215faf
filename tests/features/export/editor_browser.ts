// `deno task test-browser`: the editor, as a person uses it.

import { equal, match, ok } from "../../support/assert.ts";
import { PHONE } from "../../support/browser.ts";
import { SAMPLE, utf16 } from "../../support/levels.ts";
import { browserTest, centreOf, EVERYWHERE } from "./pages.ts";

const EDITOR = { flags: ["--editor"] };
const BLANK = { ...EDITOR, paths: [] };

const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const rowsOn = async (page) =>
  (await page.locator(".board svg").getAttribute("aria-label")).split("\n").slice(1);

async function paint(page, brush, from, to = from) {
  await click(page, brush);
  await page.mouse.move(...await centreOf(page, ...from));
  await page.mouse.down();
  await page.mouse.move(...await centreOf(page, ...to));
  await page.mouse.up();
}

async function paste(page, text) {
  await click(page, "Open");
  await page.getByRole("textbox").fill(text);
  await click(page, "Edit it");
}

/** Saves the level's files, and gives the exit code of the gate. */
async function gate(page, box) {
  await click(page, "Files");
  for (const area of await page.locator("dialog textarea").all()) {
    box.write(`out/${await area.getAttribute("aria-label")}`, await area.inputValue());
  }
  await click(page, "Close");
  return (await box.dozo("validate out --require solution,par")).code;
}

browserTest("a level is drawn with a mouse, proved, played, and saved as files that pass", {
  ...EVERYWHERE,
  ...BLANK,
}, async ({ page, press, status }, box) => {
  await click(page, "New Sokoban level");
  await status("Not a level yet");
  await page.getByLabel("Title").fill("My shed");
  await paint(page, "Wall", [1, 4], [7, 4]);
  await paint(page, "Player", [1, 1], [1, 2]);
  await paint(page, "Goal", [4, 2]);
  await paint(page, "Box", [2, 2]);
  equal((await rowsOn(page)).slice(1, 5), ["#       #", "#@$ .   #", "#       #", "#########"]);
  await status("Solvable in 2 moves, and no fewer. Difficulty");

  await press("e");
  await status("Moves 0");
  await press("w s d d");
  await page.getByText("now the level's solution. A shorter one exists, of 2 moves.").waitFor();
  await press("e");
  await page.getByText("Its solution has 4 moves.").waitFor();
  equal(await gate(page, box), 0);
  match(box.read("out/my-shed.moves"), /udRR/);
  await click(page, "Files");
  await page.getByText("since 2 moves will do").waitFor();
  await click(page, "Close");
  await click(page, "Use the shorter one");
  equal(await gate(page, box), 0);
  match(box.read("out/my-shed.sok"), /Title: My shed\nPar: 2/);

  // Undo outlasts the trial.
  await press("u");
  await status("Not a level yet");
  await press("y");
  await click(page, "Watch");
  await page.getByText("That was the shortest solution known.").waitFor();
});

browserTest("the keys alone paint, fill, grow and shrink, and a finding marks its cell", {
  ...EVERYWHERE,
  ...BLANK,
}, async ({ page, press, status }) => {
  await press("Tab Enter");
  await status("Not a level yet");
  await press("@ ArrowRight r ArrowRight ArrowRight ArrowRight r Shift+ArrowRight > < <");
  equal((await rowsOn(page)).slice(0, 2), ["########", "#@R..RR#"]);
  await status("Solvable in 2 moves");
  await press("ArrowUp Delete");
  await status("Not a level yet");
  equal(await page.locator(".mark.error").getAttribute("transform"), "translate(240 0)");
  await press("u ArrowDown ArrowDown f #");
  equal((await rowsOn(page)).slice(1, 3), ["#@R##RR#", "########"]);
  await status("Unsolvable");
  ok(await page.locator(".mark").count() >= 2);
});

browserTest("a finger paints a pack's level, which then shows its longer walls", {
  ...PHONE,
  ...EDITOR,
  hash: "#2-1",
}, async ({ page, status, touch }) => {
  await page.getByRole("button", { name: "Edit" }).tap();
  await status("Solvable in 4 moves");
  await page.getByRole("button", { name: "Floor" }).tap();
  await touch([await centreOf(page, 2, 2)]);
  await page.getByRole("button", { name: "Wall" }).tap();
  // A pinch paints nothing.
  const [a, b] = [await centreOf(page, 4, 1), await centreOf(page, 4, 3)];
  await touch([a], [a, b]);
  equal(await rowsOn(page), ["######", "#    #", "#@ $ #", "#  . #", "######"]);
  await page.getByRole("button", { name: "Longer" }).tap();
  await page.getByText(/one wall|numbered cell/).waitFor();
  ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

browserTest("any level that dozo reads can be opened, and what cannot is explained", {
  ...EVERYWHERE,
  ...BLANK,
  files: { "a.txt": utf16(`\ufeff${SAMPLE}`) },
}, async ({ page, press, status }, box) => {
  for (
    const [text, verdict] of [
      ["#######\n#@r.rr#\n#######", "Solvable in 1 move"],
      ["5#|#@$.#|5#", "Solvable in 1 move"],
      [
        "<SokobanLevels><Level><L>#####</L><L>#@$.#</L><L>#####</L></Level></SokobanLevels>",
        "Solvable in 1 move",
      ],
      ['{"board": ["#####", "#@$.#", "#####"]}', "Solvable in 1 move"],
      ["Game: coins\nCoin A: 70\nDim 3 1\n@.A", "Solvable in 2 moves"],
      ["Dim 4 3\n####\n#@..\n####", "Not a level yet"],
    ]
  ) {
    await paste(page, text);
    await status(verdict);
    await press("Escape");
  }
  await paste(page, "Game: connect\nDim 4 1\n....");
  await page.getByRole("alert").getByText("for two players").waitFor();
  await page.getByLabel("A level's file").evaluate((input, bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(bytes)], "a.txt"));
    input.files = transfer.files;
    return input.onchange();
  }, [...box.bytes("a.txt")]);
  await click(page, "Edit it");
  await status("Solvable in 4 moves");
});

browserTest(
  "a draft outlasts a reload, a second tab and its deletion",
  BLANK,
  async ({ page, context, press, status }) => {
    await click(page, "New Coins level");
    await status("Not a level yet");
    await press("@");
    const second = await context.newPage();
    await second.goto(page.url());
    await second.keyboard.press("ArrowRight");
    await second.keyboard.press("5");
    await status("Solvable in 1 move");
    await page.reload();
    await status("Solvable in 1 move");
    await press("Escape");
    await click(page, "Delete Untitled");
    equal(await page.locator(".draft").count(), 0);
    await click(page, "Undo deleting Untitled");
    await page.locator(".draft a").click();
    equal((await rowsOn(page))[1], "#@5.....#");
  },
);

browserTest("with storage full, the editor says so and goes on", {
  ...BLANK,
  prepare: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
}, async ({ page, press, status }, box) => {
  await paste(page, SAMPLE);
  await page.getByRole("alert").getByText("storage is full").waitFor();
  await status("Solvable in 4 moves");
  equal(await gate(page, box), 0);
  await press("Escape");
  await page.locator(".draft").waitFor();
});

browserTest(
  "no verdict outlasts its board, and a shared draft opens as a draft",
  BLANK,
  async ({ page, press, status }) => {
    await paste(page, "Title: Hall\nDim 8 3\n########\n#@R..RR#\n########");
    await status("Solvable in 2 moves");
    await click(page, "Share");
    const link = await page.getByLabel("The link").inputValue();
    await click(page, "Close");
    await press("ArrowRight ArrowRight #");
    match(await page.getByRole("status").textContent(), /Searching|Unsolvable/);
    await status("Unsolvable");
    await press("Escape");
    await paste(page, link);
    await status("Solvable in 2 moves");
    equal(await page.getByLabel("Title").inputValue(), "Hall");
  },
);

browserTest("a verdict that comes after its board has changed is not shown", {
  ...BLANK,
  prepare: () => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (question) {
      globalThis.answer = () => postMessage.call(this, question);
    };
  },
}, async ({ page, press, status }) => {
  await paste(page, "Dim 8 3\n########\n#@R..RR#\n########");
  await page.waitForFunction(() => globalThis.answer);
  await press("Delete");
  await status("Not a level yet");
  await page.evaluate(() => globalThis.answer());
  await page.waitForTimeout(1000);
  match(await page.getByRole("status").textContent(), /Not a level yet/);
});

browserTest("the search for longer walls ends on a site that forbids workers", {
  ...BLANK,
  prepare: () => {
    globalThis.Worker = function () {
      throw new DOMException("forbidden", "SecurityError");
    };
  },
}, async ({ page, status }) => {
  await paste(page, "Dim 8 3\n########\n#@R..RR#\n########");
  await status("Not decided");
  await page.getByRole("button", { name: "Longer" }).click();
  await page.getByText("there may be more").waitFor();
});
