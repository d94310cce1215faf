import { join } from "node:path";
import { equal } from "../../support/assert.ts";
import { openPage } from "../../support/browser.ts";
import { Sandbox } from "../../support/cli.ts";
import { levelText, SAMPLE } from "../../support/levels.ts";

export const HOSTILE =
  `</script><script>window.hacked=1</script><img src=x onerror="window.hacked=1"><!--`;
export const FILES = {
  "pack/1.txt": `Title: First\nAuthor: A model\nNote: Go left.\nPar: 4\n${SAMPLE}`,
  "pack/2.sok": "Shed\n######\n#    #\n#@#$ #\n#  . #\n######\n",
  "pack/3.txt": levelText(
    ["@..", ".#.", "2#7"],
    `Game: coins\nTitle: ${HOSTILE}\nNote: ${HOSTILE}\nAuthor: ${HOSTILE}\n`,
  ),
};

export const EVERYWHERE = { browsers: ["chromium", "firefox"] };

export function browserTest(name: string, options, run) {
  const { paths = ["pack"], files = FILES, browsers = ["chromium"], flags = [], input, ...rest } =
    options;
  for (const on of browsers) {
    // Playwright keeps timers of its own.
    Deno.test(
      { name: `${on}: ${name}`, sanitizeOps: false, sanitizeResources: false },
      async () => {
        using box = new Sandbox(files);
        const { code } = await box.dozo([
          "export",
          ...paths,
          ...flags,
          "--output",
          "p.html",
          "--title",
          HOSTILE,
        ], { input });
        equal(code, 0);
        await using tab = await openPage(join(box.path, "p.html"), { on, ...rest });
        await run(tab, box);
      },
    );
  }
}

export async function centreOf(page, x: number, y: number) {
  return await page.locator(".board svg").evaluate((svg, [x, y]) => {
    const point = new DOMPoint(40 * x + 20, 40 * y + 20).matrixTransform(svg.getScreenCTM());
    return [point.x, point.y];
  }, [x, y]);
}
