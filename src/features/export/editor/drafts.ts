// The designs that the browser keeps, their addresses, their trials and their part of the menu.

import { gridOfRows } from "../../../core/grid.ts";
import { counted } from "../../../core/words.ts";
import { asText, type LevelText, transcribe } from "../../../engine/moves.ts";
import { isPuzzle, type Level } from "../../../games/game.ts";
import { GAMES } from "../../../games/registry.ts";
import { type LevelVerdict, verdictsOf } from "../../analyze/run.ts";
import { showGrid } from "../player/board.ts";
import { button, html, svg } from "../player/dom.ts";
import { type Entry, entryOf } from "../player/entry.ts";
import { type LevelContext, LEVELS } from "../player/level_view.ts";
import { store, stored, storedKeys } from "../player/storage.ts";
import { ask } from "../player/worker.ts";
import { type Design, gameOf, inspect, newDesign, scriptsOf, shortestKnown } from "./design.ts";
import { showOpen } from "./files.ts";

const KEY = "draft-";

export interface Draft {
  readonly id: string;
  readonly design: Design;
  readonly mode: string;
}

export function storedDesign(id: string): Design | undefined {
  const text = stored(KEY + id);
  return text ? JSON.parse(text) : undefined;
}

/** Returns whether it will outlast the page. With no design, it deletes the draft. */
export function storeDesign(id: string, design?: Design): boolean {
  return store(KEY + id, design ? JSON.stringify(design) : "");
}

export function draftLink(id: string, mode: "edit" | "try" | "watch" = "edit"): string {
  return `#${mode}=${id}`;
}

export function draftAt(hash: string): Draft | undefined {
  const [, mode, id] = /^#(edit|try|watch)=(\w+)$/.exec(hash) ?? [];
  const design = id && storedDesign(id);
  return design ? { id, design, mode } : undefined;
}

/** Opens a design in the editor, as a new draft unless one has the same board and title. */
export function editNew(design: Design): void {
  const lookOf = (one?: Design): string =>
    JSON.stringify([one?.game, one?.title, one?.settings, one?.rows]);
  const known = storedKeys(KEY).find((id) => lookOf(storedDesign(id)) === lookOf(design));
  const id = known ?? String(Date.now());
  if (!known) storeDesign(id, design);
  location.hash = draftLink(id);
}

/** A draft in play, unless it has an error. A win becomes its solution. */
export function trialOf(
  { id, design, mode }: Draft,
): { entry: Entry; context: LevelContext } | undefined {
  const { level } = inspect(design);
  if (!level) return undefined;
  const best = shortestKnown(design, level);
  const context: LevelContext = {
    back: LEVELS,
    shown: mode === "watch" && best
      ? { name: "the shortest solution known", moves: best.moves }
      : undefined,
    edit: () => location.hash = draftLink(id),
    async onWin(moves, say, signal) {
      const own = transcribe(level, moves),
        saved = { ...storedDesign(id) ?? design, solution: own?.text };
      storeDesign(id, saved);
      say("This is now the level's solution.");
      for await (const verdict of verdictsOn(textToSearch(saved, level), signal)) {
        say(`This is now the level's solution. ${comparison(own?.moves ?? 0, verdict)}`);
      }
    },
  };
  return { entry: entryOf(level), context };
}

/** Ever better verdicts, until `signal` is aborted. */
export function verdictsOn(text: LevelText, signal: AbortSignal): AsyncGenerator<LevelVerdict> {
  return verdictsOf(
    text,
    (step) => ask("verdict", step, signal).catch(() => ({ status: "unknown" })),
  );
}

/** How the designer's own win compares with what a search has found. */
export function comparison(moves: number, { played, optimal }: LevelVerdict): string {
  if (played && played.moves < moves) {
    return `A shorter one exists, of ${counted(played.moves, "move")}.`;
  }
  return optimal ? "None is shorter." : "";
}

export function draftsSection(closed: AbortSignal): HTMLElement {
  const list = html("ol"), notice = html("p", { class: "buttons", "aria-live": "polite" });
  const cardOf = (id: string, design: Design): HTMLElement => {
    const picture = svg("svg", { "aria-hidden": "true" }), title = design.title || "Untitled";
    showGrid(picture, gameOf(design), gridOfRows(design.rows));
    const remove = button("Delete", () => {
      storeDesign(id);
      const restore = button(`Undo deleting ${title}`, () => {
        storeDesign(id, design);
        restore.remove();
        update();
      });
      notice.append(restore);
      restore.focus();
      update();
    });
    remove.ariaLabel = `Delete ${title}`;
    const about = html("span", { class: "quiet" }, `${gameOf(design).title}, draft`);
    const link = html("a", { href: draftLink(id) }, picture, html("strong", {}, title), about);
    return html("li", { class: "draft" }, link, remove);
  };
  const update = (): void =>
    list.replaceChildren(
      ...storedKeys(KEY).sort().reverse().flatMap((id) => {
        const design = storedDesign(id);
        return design ? cardOf(id, design) : [];
      }),
    );
  addEventListener("storage", update, { signal: closed });
  update();
  const makers = GAMES.filter(isPuzzle).map((game) =>
    button(`New ${game.title} level`, () => editNew(newDesign(game)))
  );
  return html(
    "section",
    { class: "drafts" },
    html("p", { class: "buttons" }, ...makers, button("Open", () => showOpen(editNew))),
    notice,
    list,
  );
}

/** The level, with the scripts that a search may start from. */
export function textToSearch(design: Design, level: Level): LevelText {
  return asText(level, [], scriptsOf(design));
}
