import { DELTA_X, DELTA_Y } from "../../../core/grid.ts";
import { counted, grouped } from "../../../core/words.ts";
import { drawLevel } from "../../../report/svg.ts";
import type { WebPack } from "../page.ts";
import { html, svg } from "./dom.ts";
import { bestMoves, type Entry, linkTo, savedGame } from "./entry.ts";
import { meaningOf } from "./input.ts";

/** Every level as a picture, with the player's best result. */
export function menuOf(pack: WebPack, entries: readonly Entry[], closed: AbortSignal): HTMLElement {
  const pictures = new Map<Element, Entry>();
  // A collection can have thousands of levels, so each is drawn when it comes into view.
  const observer = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) {
      const entry = pictures.get(target);
      if (!isIntersecting || !entry) continue;
      observer.unobserve(target);
      const { width, height, definitions, body } = drawLevel(entry.level);
      // The page holds the patterns once.
      const own = definitions.filter((one) => !entry.themes.svgTheme.patterns.includes(one));
      target.setAttribute("viewBox", `0 0 ${width} ${height}`);
      target.innerHTML = `<defs>${own.join("")}</defs>${body}`;
    }
  }, { rootMargin: "100%" });
  closed.addEventListener("abort", () => observer.disconnect());

  const bests = entries.map(({ level }) => bestMoves(level));
  const cards = entries.map((entry, i) => {
    const picture = svg("svg", { "aria-hidden": "true" });
    pictures.set(picture, entry);
    observer.observe(picture);
    const isNumbered = parseInt(entry.title) === i + 1;
    const name = html("strong", {}, isNumbered ? entry.title : `${i + 1}. ${entry.title}`);
    return html(
      "li",
      {},
      html("a", { href: linkTo(entry) }, picture, name, resultOf(entry, bests[i])),
    );
  });
  addEventListener("keydown", (event) => moveAmong(cards, event), { signal: closed });
  const solved = bests.filter((best) => best !== undefined).length;
  return html(
    "main",
    { class: "menu" },
    html("h1", {}, pack.title),
    location.hash.length > 1 &&
      html("p", { class: "message", role: "alert" }, "That link names no level of this pack."),
    ...notesOf(pack),
    html(
      "p",
      { class: "quiet", role: "status" },
      `${grouped(solved)} of ${counted(entries.length, "level")} done`,
    ),
    html("ol", {}, ...cards),
  );
}

/** The arrow keys move the focus across the grid of cards. */
function moveAmong(cards: readonly HTMLElement[], event: KeyboardEvent): void {
  const move = meaningOf(event);
  // A long note scrolls with the same keys.
  if (typeof move !== "number" || document.activeElement?.matches(".terms")) return;
  event.preventDefault();
  const columns = cards.filter(({ offsetTop }) => offsetTop === cards[0].offsetTop).length;
  const from = cards.findIndex((card) => card.contains(document.activeElement));
  const to = from < 0 ? 0 : from + DELTA_X[move] + DELTA_Y[move] * columns;
  cards[to]?.querySelector("a")?.focus();
}

export function notesOf({ notes }: WebPack): HTMLElement[] {
  return notes.map((text) => html("p", { class: "terms quiet", tabindex: "0" }, text));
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
    savedGame(level).length > 0 && "begun",
  ];
  return html("span", { class: "quiet" }, facts.filter(Boolean).join(", "));
}
