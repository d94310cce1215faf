// `deno task test-browser`. It needs Chromium and Firefox, so its name keeps it out of `deno task test`.
import { equal, match, ok } from "../../support/assert.ts";
import { PHONE } from "../../support/browser.ts";
import { levelText, SAMPLE } from "../../support/levels.ts";
import { browserTest, centreOf, EVERYWHERE, FILES, HOSTILE } from "./pages.ts";

browserTest(
  "each game is won from the keyboard alone, and a win leads on",
  EVERYWHERE,
  async ({ page, press, status }) => {
    await status("0 of 3");
    await press("Tab Enter");
    await page.getByText("1 of 3 · by A model · par 4").waitFor();
    await page.getByText("Go left.").waitFor();
    await press("ArrowLeft ArrowLeft ArrowLeft ArrowLeft");
    await status("Solved in 4 moves and 2 pushes. On par!");
    await press("Enter");
    await status("Moves 0");
    await press("KeyW KeyD KeyD KeyS");
    await status("Solved in 4 moves and 1 push.");
    await press("Enter");
    await status("score 0/9");
    await press("Space d d s s");
    await status("Solved in 4 moves.");
    await press("Enter");
    await status("3 of 3");
    await page.getByText("★ Best 4, on par").waitFor();
  },
);

browserTest("a phone fits a level, wins it by taps or a swipe, and takes the tap after a swipe", {
  ...PHONE,
  hash: "#2-1",
}, async ({ page, status, touch }) => {
  await status("Moves 0");
  ok(
    await page.evaluate(() =>
      document.documentElement.scrollWidth <= innerWidth &&
      document.documentElement.scrollHeight <= innerHeight
    ),
  );
  await page.touchscreen.tap(...await centreOf(page, 3, 1));
  await status("Moves 3");
  await page.touchscreen.tap(...await centreOf(page, 3, 2));
  await status("Solved in 4");
  await page.getByRole("button", { name: "Undo" }).tap();
  await status("Moves 3");

  const [x, y] = await centreOf(page, 1, 1);
  await touch([[x, y]], [[x, y + 50]], [[x, y + 120]]);
  await status("Solved in 4");
  await page.getByRole("link", { name: "Next level" }).tap();
  await status("score 0/9");
});

browserTest(
  "undo, redo and restart work as keys and buttons, and pieces come back",
  { hash: "#1" },
  async ({ page, press, status }) => {
    const gone = () => page.locator(".piece.gone").count();
    await status("Moves 0");
    await press("a a");
    equal(await gone(), 3);
    await press("u");
    await status("Moves 1");
    equal(await gone(), 0);
    await page.getByRole("button", { name: "Redo" }).click();
    await status("Moves 2");
    await press("r");
    await status("Moves 0");
    await press("Control+z");
    await status("Moves 2");
    // On a French keyboard, the key in the place of A prints Q, and the one in the place of W
    // prints Z.
    await page.evaluate(() =>
      ["KeyA q", "KeyW z"].map((pair) => pair.split(" ")).forEach(([code, key]) =>
        dispatchEvent(new KeyboardEvent("keydown", { code, key }))
      )
    );
    await status("Moves 4");
  },
);

browserTest(
  "a hint comes from a worker, and says when to undo",
  { hash: "#2-1" },
  async ({ page, press, status }) => {
    await status("Moves 0");
    const worker = page.waitForEvent("worker");
    await press("t");
    await worker;
    await page.getByText("Hint: up, right, right... That way wins in 4 moves.").waitFor();
    await press("s d d w t");
    await page.getByText("This position is lost. Undo 1 step.").waitFor();
  },
);

browserTest(
  "progress outlasts a reload",
  { ...EVERYWHERE, hash: "#1" },
  async ({ page, press, status }) => {
    await status("Moves 0");
    await press("a a");
    await page.reload();
    await status("Moves 2");
    await press("a a u u u d a a a a");
    await status("Solved in 6");
    await press("Escape");
    await page.reload();
    await page.getByText("★ Best 4").waitFor();
  },
);

browserTest(
  "one level opens at once, and plays where storage and the clipboard are refused",
  {
    paths: ["pack/1.txt"],
    prepare: () => {
      for (const [owner, name] of [[globalThis, "localStorage"], [navigator, "clipboard"]]) {
        Object.defineProperty(owner, name, {
          get() {
            throw new DOMException("refused", "SecurityError");
          },
        });
      }
    },
  },
  async ({ page, press, status }, box) => {
    await status("Moves 0");
    await press("a a a a c");
    await page.getByText("best 4").waitFor();
    box.write("pack/mine.moves", await page.getByRole("textbox").inputValue());
    match((await box.dozo("replay pack/mine.moves")).out, /^ok .*solved: moves 4/m);
  },
);

browserTest("the moves are copied as a script", {
  hash: "#3",
  permissions: ["clipboard-read", "clipboard-write"],
}, async ({ page, press, status }, box) => {
  await status("Moves 0");
  await press("Space d d s");
  await page.getByRole("button", { name: "Copy" }).click();
  await page.getByText("copied").waitFor();
  box.write("pack/mine.moves", await page.evaluate(() => navigator.clipboard.readText()));
  match((await box.dozo("replay pack/mine.moves")).out, /^ok .*unsolved: moves 3/m);
});

browserTest("a hostile title stays text, and the settings are followed", {
  colorScheme: "dark",
  reducedMotion: "reduce",
}, async ({ page }) => {
  equal([await page.title(), await page.locator("h1").textContent()], [HOSTILE, HOSTILE]);
  await page.getByRole("link").nth(2).click();
  equal(await page.locator(".note").textContent(), HOSTILE);
  equal(
    await page.evaluate(() => [
      globalThis.hacked,
      document.images.length,
      getComputedStyle(document.body).backgroundColor,
      getComputedStyle(document.querySelector(".piece")).transitionDuration,
    ]),
    [undefined, 0, "rgb(23, 26, 41)", "0s"],
  );
});

browserTest("a restart, a best game and a win's Enter all survive what a player does", {
  files: { ...FILES, "pack/1.txt": `Par: 5\n${SAMPLE}` },
  hash: "#1",
  permissions: ["clipboard-read", "clipboard-write"],
}, async ({ page, press, status }) => {
  await page.getByText("Push boxes together until none is left. Move with").waitFor();
  await press("a a r");
  await page.reload();
  await status("Moves 0");
  await press("u a a");
  await status("Solved in 4");
  await page.reload();
  await status("Moves 0");
  await press("c");
  await page.getByText(/best game is copied.*same folder as 1.txt/).waitFor();
  match(await page.evaluate(() => navigator.clipboard.readText()), /Expect: solved, moves=4/);
  await press("a a a a");
  await status("Solved in 4");
  await page.getByRole("button", { name: "Copy" }).click();
  await press("Enter");
  await page.getByText("2 of 3").waitFor();
  await press("Escape");
  await page.getByText("★ Best 4, under par").waitFor();
});

browserTest("Help lets a hint go on, and a blocked step does not hide a loss", {
  ...EVERYWHERE,
  hash: "#2",
}, async ({ page, press, status }) => {
  await status("Moves 0");
  await press("t ?");
  await page.getByRole("button", { name: "Close" }).click();
  await page.getByText("Hint: up").waitFor();
  await press("t y");
  equal(await page.locator(".message").textContent().then((text) => /Thinking/.test(text)), false);
  await press("s d d w w");
  await page.getByText(/^Blocked: .* no longer be solved/).waitFor();
});

browserTest("the menu marks your place, takes the arrows, and tells of a bad link", {
  ...EVERYWHERE,
  files: { "pack/2.txt": SAMPLE, "pack/10.txt": FILES["pack/3.txt"] },
  hash: "#999",
}, async ({ page, press, status }) => {
  await page.getByRole("alert").getByText("names no level").waitFor();
  await press("ArrowRight ArrowRight Enter");
  await status("score 0/9");
  await press("?");
  const help = await page.locator("dialog").textContent();
  equal([/press Space or the Save button/.test(help), /box/.test(help)], [true, false]);
  await page.goBack({ waitUntil: "commit" });
  await page.locator("a[aria-current]", { hasText: "Coins" }).waitFor();
  await page.locator("dialog").waitFor({ state: "detached" });
  const link = page.url().replace(/#.*/, "#2");
  await page.goto("about:blank");
  await page.goto(link);
  await status("score 0/9");
});

const corridor = (width: number) =>
  levelText(["@" + ".".repeat(width - 2) + "1", ".".repeat(width)], "Game: coins\n");

browserTest("a phone shows a wide level whole or at a tap, and a pinch zooms and never moves", {
  ...PHONE,
  files: { "pack/a.txt": corridor(30), "pack/b.txt": corridor(60) },
  hash: "#a",
}, async ({ page, status, touch }) => {
  const columns = () =>
    page.locator(".board svg").evaluate((svg) => svg.viewBox.baseVal.width / 40);
  const zoom = page.getByRole("button", { name: "Zoom" });
  await status("Moves 0");
  await zoom.waitFor({ state: "hidden" });
  equal(await columns(), 30);
  await page.evaluate(() => location.hash = "#b");
  await zoom.waitFor();
  ok(await columns() < 30);
  await zoom.tap();
  equal(await columns(), 60);
  await touch(...[10, 30, 60, 100, 140].map((dx) => [[190 + dx, 300], [190 - dx, 300]]));
  await page.waitForFunction(() => visualViewport.scale > 1.5);
  await status("Moves 0");
});

for (const [width, height] of [[320, 568], [667, 320]]) {
  const words = "A good many words. ".repeat(12);
  browserTest(`a long title and note are whole at ${width} by ${height}`, {
    ...PHONE,
    viewport: { width, height },
    files: { "pack/a.txt": `Title: ${words.slice(0, 100)}\nNote: ${words}\n${SAMPLE}` },
  }, async ({ page, status }) => {
    await status("Moves 0");
    const cut = await page.locator("h1, .note, footer, main").evaluateAll((all) =>
      all.filter((one) => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > innerWidth)
        .map(({ tagName }) => tagName)
    );
    equal(cut, []);
    ok(
      await page.locator("footer .buttons").evaluate((one) =>
        one.getBoundingClientRect().bottom <= innerHeight || innerHeight < 400
      ),
    );
  });
}

browserTest("watching the best game says so, stops at a key, and leaves the game in progress", {
  ...EVERYWHERE,
  hash: "#1",
}, async ({ page, press, status }) => {
  await status("Moves 0");
  await press("a a a a r a d a d a b");
  await page.getByText("Playing your best game. Move or tap to stop.").waitFor();
  await page.getByText("That was your best game.").waitFor();
  await status("Watching: move 4");
  await press("a");
  await status("Moves 5");
  await press("b");
  await page.reload();
  await status("Moves 5");
  await press("u");
  await status("Moves 4");
});

browserTest(
  "no game is lost to a second tab, or to a redo of a restart",
  { hash: "#1" },
  async ({ page, context, press, status }) => {
    const second = await context.newPage();
    await second.goto(page.url());
    await press("a d a d a");
    await status("Moves 5");
    await second.keyboard.press("a");
    await page.waitForFunction(() =>
      Object.keys(localStorage).some((key) => key.includes("restarted"))
    );
    await page.reload();
    await page.getByText("Undo leads back to an earlier game.").waitFor();
    await press("u u");
    await status("Moves 5");
    await press("r u y");
    await page.reload();
    await status("Moves 0");
    await press("u");
    await status("Moves 5");
  },
);

browserTest("a win moves no button, and none pulses", {
  ...PHONE,
  viewport: { width: 390, height: 740 },
  hash: "#3",
}, async ({ page, press, status }) => {
  const buttons = () =>
    page.locator("footer button").evaluateAll((all) =>
      all.map((
        one,
      ) => [JSON.stringify(one.getBoundingClientRect()), getComputedStyle(one).animationName])
    );
  // A newcomer is told the aim on any level.
  await page.getByText("Collect every coin. Move with").waitFor();
  const before = await buttons();
  await press("Space d d s s");
  await status("Solved");
  equal(await buttons(), before);
  equal(new Set(before.map(([, animation]) => animation)), new Set(["none"]));
});

browserTest("a pack's notes stand whole under their file's name, and Down finds a short last row", {
  viewport: { width: 320, height: 568 },
  files: {
    ...FILES,
    "pack/2.sok": `Collection: Sheds\n${"Share these freely. ".repeat(30)}\n\n${
      FILES["pack/2.sok"]
    }`,
    "pack/3.txt": SAMPLE,
  },
}, async ({ page, press, status }) => {
  await page.getByRole("heading", { name: "About 2.sok" }).waitFor();
  ok(
    await page.locator(".terms").evaluate((one) =>
      one.scrollHeight === one.clientHeight &&
      one.offsetTop > document.querySelector("ol").offsetTop
    ),
  );
  await press("ArrowRight ArrowRight ArrowDown Enter");
  await status("Moves 0");
  await page.getByText("3 of 3").waitFor();
});

browserTest("a game on a level that was piped in is copied as a script that replays", {
  paths: ["-"],
  input: SAMPLE,
  permissions: ["clipboard-read", "clipboard-write"],
}, async ({ page, press, status }, box) => {
  await status("Moves 0");
  await press("a a c");
  await page.getByText("copied").waitFor();
  box.write("pack/1.moves", await page.evaluate(() => navigator.clipboard.readText()));
  equal((await box.dozo("replay pack/1.moves")).code, 0);
});

browserTest("a link holds a level and a game as text, and one that is cut short says so", {
  ...EVERYWHERE,
  hash: "#3",
}, async ({ page, press, status }) => {
  await status("Moves 0");
  await press("Space d d");
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByLabel("With my moves").check();
  const link = await page.getByLabel("The link").inputValue();
  const follow = (url) => page.evaluate((hash) => location.hash = hash, new URL(url).hash);
  await follow(link);
  await page.getByText("That was the link's game.").waitFor();
  await status("Watching: move 2");
  equal(await page.locator("h1").textContent(), HOSTILE);
  equal(await page.evaluate(() => [globalThis.hacked, document.images.length]), [undefined, 0]);
  for (
    const [url, fault] of [[link.slice(0, -9), "cut short"], [
      link + "A".repeat(100_000),
      "too long",
    ], [link.replace(/=.*/, "=<img src=x>"), "damaged"]]
  ) {
    await follow(url);
    await page.getByRole("alert").getByText(fault).waitFor();
  }
});
