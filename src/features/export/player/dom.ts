/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

type Child = Node | string | undefined | false;

/** An element. Strings become text, never markup, so a level's own words are safe here. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child) => child !== undefined && child !== false));
  return element;
}

/** An SVG element. `markup` must come from a theme, which holds none of a level's words. */
export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  markup = "",
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.innerHTML = markup;
  return element;
}

/** A message, with what it quotes in backticks shown as code. */
export function prose(text: string): (Node | string)[] {
  return text.split("`").map((part, i) => i % 2 === 0 ? part : html("code", {}, part));
}

/** A button. Its `key` is shown where there is a keyboard. */
export function button(
  label: string,
  press: (event: MouseEvent) => void,
  key?: string,
): HTMLButtonElement {
  const shortcut = key && html("kbd", { "aria-hidden": "true" }, key);
  const element = html("button", { type: "button" }, label, shortcut);
  element.onclick = press;
  return element;
}

/** A button that is really disabled would drop the keyboard's focus. */
export function enable(element: HTMLElement | undefined, isEnabled: boolean): void {
  element?.setAttribute("aria-disabled", String(!isEnabled));
}

/** Returns whether the browser allowed it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function copyButton(source: HTMLTextAreaElement, label: string): HTMLElement {
  const element = button(label, async () => {
    source.select();
    element.textContent = await copy(source.value) ? "Copied" : "Selected: now copy it yourself";
  });
  return element;
}

/** Whether a key is meant for a dialog or a field, or presses the control that has the focus. */
export function isForControl({ key, target }: KeyboardEvent): boolean {
  if (document.querySelector("dialog[open]")) return true;
  const controls = { "Enter": "input, select, a, button", " ": "input, select, button" }[key];
  return target instanceof Element && target.matches(controls ?? "input, select");
}

export function showDialog(...content: Child[]): void {
  const close = html("button", { class: "primary" }, "Close");
  const dialog = html("dialog", {}, html("form", { method: "dialog" }, ...content, close));
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}

export function showHelp(title: string, paragraphs: readonly string[]): void {
  showDialog(html("h1", {}, title), ...paragraphs.map((text) => html("p", {}, text)));
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
