// Brings the docs up to date: the output of their commands, the page of rules, and the pictures.
import { element, escapeXml } from "../src/formats/xml.ts";
import { svgCard } from "../src/report/svg.ts";
import { openPage } from "../tests/support/browser.ts";
import { ROOT } from "../tests/support/cli.ts";
import { PAGES, scratchCheckout, withRealOutput } from "../tests/support/docs.ts";
import { Session } from "../tests/support/terminal.ts";

const CHARACTER = { width: 9, height: 18 };

/** A colour of the 256-colour palette, from 16 up. */
function colourOf(index: number): string {
  const cube = (step: number): number => step && 55 + 40 * step;
  const parts = index >= 232
    ? Array(3).fill(8 + 10 * (index - 232))
    : [36, 6, 1].map((unit) => cube(Math.floor((index - 16) / unit) % 6));
  return `rgb(${parts.join()})`;
}

/** What a real terminal shows, cell by cell. */
function screenshot({ screen }: Session): string {
  const papers: string[] = [];
  const inks: string[] = [];
  for (let row = 0; row < screen.rows; row++) {
    for (let column = 0; column < screen.cols; column++) {
      const cell = screen.buffer.active.getLine(row)?.getCell(column);
      if (!cell) continue;
      const [x, y] = [column * CHARACTER.width, row * CHARACTER.height];
      if (cell.isBgPalette()) {
        papers.push(element("rect", { x, y, ...CHARACTER, fill: colourOf(cell.getBgColor()) }));
      }
      if (/^[ █]?$/.test(cell.getChars())) continue;
      const fill = cell.isFgPalette() ? colourOf(cell.getFgColor()) : "#eef0f8";
      inks.push(
        element(
          "text",
          { x: x + CHARACTER.width / 2, y: y + 14, fill },
          escapeXml(cell.getChars()),
        ),
      );
    }
  }
  const font = {
    "font-family": "DejaVu Sans Mono, Menlo, Consolas, monospace",
    "font-size": 15,
    "font-weight": 400,
  };
  const body = element("g", { "shape-rendering": "crispEdges" }, papers.join("")) +
    element("g", font, inks.join(""));
  return svgCard(
    { width: screen.cols * CHARACTER.width, height: screen.rows * CHARACTER.height },
    body,
  );
}

using box = await scratchCheckout();
const save = (path: string, text: string): void => Deno.writeTextFileSync(`${ROOT}${path}`, text);
const animation = (stem: string): string => `render levels/${stem}.txt levels/${stem}.moves --loop`;

await box.dozo("campaign new --seed 7 --layers 5");
for (
  const [path, line] of Object.entries({
    "docs/lint-rules.md": "explain --markdown",
    "docs/images/first-steps.svg": "render levels/01-first-steps.txt",
    "docs/images/convoy.svg": animation("22-convoy"),
    "docs/images/coins.svg": animation("coins/05-the-vaults"),
    "docs/images/sokoban.svg": "render levels/sokoban/small-warehouses.sok#8 --solution --loop",
    "docs/images/marks.svg": "render levels/42-the-spiral.txt --analyze",
    "docs/images/map.svg": "campaign show --format svg",
  })
) save(path, (await box.dozo(line)).out);

for (const path of PAGES) save(path, await withRealOutput(Deno.readTextFileSync(`${ROOT}${path}`)));

await box.dozo("export levels --output pack.html --title Dozo");
await using tab = await openPage(`${box.path}/pack.html`, {
  hash: "#41-locks",
  viewport: { width: 820, height: 600 },
  reducedMotion: "reduce",
});
await tab.status("Moves 0");
await tab.press("t");
await tab.page.getByText("Hint:").waitFor();
await tab.page.screenshot({ path: `${ROOT}docs/images/browser.png` });

await box.dozo("export levels --editor --output editor.html");
await using editor = await openPage(`${box.path}/editor.html`, {
  hash: "#17",
  viewport: { width: 900, height: 480 },
});
await editor.press("e");
await editor.status("no fewer. Difficulty");
await editor.page.getByRole("button", { name: "Longer" }).click();
await editor.page.getByText("numbered cell").waitFor();
await editor.page.screenshot({ path: `${ROOT}docs/images/editor.png` });

await using game = new Session(box, "play levels/22-convoy.txt");
await game.sees(/moves 0/);
await game.resize(80, 20);
await game.type("wt", /Hint: [^]*q quit/);
save("docs/images/play.svg", screenshot(game));
