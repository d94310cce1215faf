import { stepsFor } from "../../../core/grid.ts";
import { counted, grouped } from "../../../core/words.ts";
import type { WebPack } from "../page.ts";
import { showGrid } from "./board.ts";
import { html, isForControl, svg } from "./dom.ts";
import { type Entry, linkTo } from "./entry.ts";
import { meaningOf } from "./input.ts";
import { bestGame, isBegun } from "./saves.ts";

/** Every level as a picture, with the player's best result. */
export function menuOf(
  pack: WebPack,
  entries: readonly Entry[],
  { fault, drafts }: { fault?: string; drafts?: HTMLElement },
  closed: AbortSignal,
): HTMLElement {
  const pictures = new Map<Element, () => void>();
  // A collection can have thousands of levels, so each is drawn when it comes into view.
  const observer = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) {
      if (!isIntersecting) continue;
      observer.unobserve(target);
      pictures.get(target)?.();
    }
  }, { rootMargin: "100%" });
  closed.addEventListener("abort", () => observer.disconnect());

  const bests = entries.map(({ level }) => bestGame(level)?.played.moves);
  const cards = entries.map((entry, i) => {
    const picture = svg("svg", { "aria-hidden": "true" });
    pictures.set(picture, () => showGrid(picture, entry.level.game, entry.level.grid));
    observer.observe(picture);
    const isNumbered = parseInt(entry.title) === i + 1;
    const name = html("strong", {}, isNumbered ? entry.title : `${i + 1}. ${entry.title}`);
    const link = html("a", { href: linkTo(entry) }, picture, name, resultOf(entry, bests[i]));
    return html("li", {}, link);
  });
  addEventListener("keydown", (event) => moveAmong(cards, event), { signal: closed });
  const isOneFile = pack.notes.every(({ file }) => file === undefined);
  const solved = bests.filter((best) => best !== undefined).length;
  const progress = `${grouped(solved)} of ${counted(entries.length, "level")} done`;
  return html(
    "main",
    { class: "menu" },
    html("h1", {}, pack.title),
    fault && html("p", { class: "message", role: "alert" }, fault),
    drafts,
    isOneFile && notesOf(pack),
    entries.length > 0 && html("p", { class: "quiet", role: "status" }, progress),
    html("ol", {}, ...cards),
    !isOneFile && notesOf(pack),
  );
}

/** The arrow keys move the focus across the grid of cards. */
function moveAmong(cards: readonly HTMLElement[], event: KeyboardEvent): void {
  const move = meaningOf(event);
  if (typeof move !== "number" || cards.length === 0 || isForControl(event)) return;
  event.preventDefault();
  const columns = cards.filter(({ offsetTop }) => offsetTop === cards[0].offsetTop).length;
  const from = cards.findIndex((card) => card.contains(document.activeElement));
  const to = from < 0 ? 0 : from + stepsFor(columns)[move];
  // The last row may be short.
  const isRow = to < Math.ceil(cards.length / columns) * columns;
  cards[isRow ? Math.min(to, cards.length - 1) : to]?.querySelector("a")?.focus();
}

export function notesOf({ notes }: WebPack): HTMLElement {
  const parts = notes
    .flatMap(({ file, text }) => [file && html("h2", {}, `About ${file}`), html("p", {}, text)]);
  return html("section", { class: "terms quiet" }, ...parts);
}

function resultOf({ level }: Entry, best: number | undefined): HTMLElement {
  const { par } = level;
  if (best !== undefined) {
    const text = par !== undefined && best <= par
      ? `★ Best ${best}, ${best < par ? "under" : "on"} par`
      : `✓ Best ${best}${par === undefined ? "" : `, par ${par}`}`;
    return html("span", { class: "solved" }, text);
  }
  const facts = [
    level.game.title,
    par !== undefined && `par ${par}`,
    isBegun(level) && "begun",
  ];
  return html("span", { class: "quiet" }, facts.filter(Boolean).join(", "));
}
