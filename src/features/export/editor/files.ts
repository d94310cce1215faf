// The dialogs that take a level into the editor, and out of it.

import { MEBIBYTE } from "../../../core/limits.ts";
import { counted } from "../../../core/words.ts";
import { button, copyButton, html, prose, showDialog } from "../player/dom.ts";
import { showShare } from "../player/link.ts";
import { type Design, designsIn, inspect, savedFiles, shortcutOf, solutionOf } from "./design.ts";

/** A list of more would take long to fill, and to look through. */
const MOST_LISTED = 2_000;
const MOST_MEBIBYTES = 4;
const MOST_BYTES = MOST_MEBIBYTES * MEBIBYTE;

export function showOpen(open: (design: Design) => void): void {
  const text = html("textarea", { "aria-label": "A level's text, or a link", spellcheck: "false" });
  const file = html("input", { type: "file", "aria-label": "A level's file" });
  const choice = html("select", { "aria-label": "Which level", hidden: "" });
  const fault = html("p", { class: "message", role: "alert" });
  let found: (Design | string)[] = [];
  const offer = (content: string | Uint8Array, name?: string): void => {
    found = content.length > MOST_BYTES
      ? [`The page opens up to ${MOST_MEBIBYTES} MiB. Take out a level with \`dozo convert\`.`]
      : designsIn(content, name).slice(0, MOST_LISTED);
    const titles = found.map((one) => typeof one === "string" ? "" : one.title);
    choice.replaceChildren(...titles.map((title, i) => html("option", {}, `${i + 1}. ${title}`)));
    choice.hidden = found.length < 2;
    fault.textContent = "";
  };
  text.oninput = () => offer(text.value);
  file.onchange = async () => {
    const [chosen] = file.files ?? [];
    if (!chosen) return;
    const start = await chosen.slice(0, MOST_BYTES + 1).arrayBuffer();
    offer(new Uint8Array(start), chosen.name);
  };
  const edit = button("Edit it", () => {
    const design = found[choice.selectedIndex] ?? "Paste a level, or choose a file.";
    if (typeof design === "string") fault.replaceChildren(...prose(design));
    else open(design);
  });
  showDialog(
    html("h1", {}, "Open a level"),
    html("p", {}, "Paste a level or a link, or choose a file."),
    text,
    file,
    choice,
    fault,
    edit,
  );
}

export function showLink(design: Design): void {
  const { level } = inspect(design);
  if (!level) return;
  const solution = solutionOf(design, level);
  showShare({ ...level, par: solution?.played.moves }, solution?.moves);
}

export function showFiles(design: Design): void {
  const files = savedFiles(design), best = shortcutOf(design);
  const warning = best !== undefined &&
    "The par is your win's, and `validate --solvable` fails it, since " +
      `${counted(best, "move")} will do. ` +
      "Close that shortcut, or use the shorter solution.";
  showDialog(
    html("h1", {}, "The level's files"),
    files.length < 2 && html("p", {}, "No solution is known yet, so it has no script and no par."),
    warning && html("p", { class: "warning" }, ...prose(warning)),
    ...files.flatMap(([name, text]) => {
      const area = html("textarea", { readonly: "", "aria-label": name }, text);
      const href = `data:text/plain;charset=utf-8,${encodeURIComponent(area.value)}`;
      const download = html("a", { class: "button", href, download: name }, `Download ${name}`);
      return [area, html("p", { class: "buttons" }, download, copyButton(area, "Copy"))];
    }),
  );
}
