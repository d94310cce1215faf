/// <reference lib="dom" />

// A page holds no npm package. The build puts these, which use the browser's own parser and
// decoders, in place of the two that reading a level needs.

const MARKS = { "utf-8": [0xef, 0xbb, 0xbf], "utf-16le": [0xff, 0xfe], "utf-16be": [0xfe, 0xff] };

export function getBOMEncoding(bytes: Uint8Array): string | null {
  return Object.entries(MARKS).find(([, mark]) => mark.every((byte, i) => bytes[i] === byte))
    ?.[0] ?? null;
}

export function legacyHookDecode(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
}

/** It parses all at the end, and knows no places. */
export class SaxesParser {
  line = 1;
  column = 0;
  #text = "";
  readonly #listeners: Record<string, (event: unknown) => void> = {};

  on(event: string, listener: (event: unknown) => void): void {
    this.#listeners[event] = listener;
  }

  write(chunk: string | null): void {
    if (chunk !== null) return void (this.#text += chunk);
    const parsed = new DOMParser().parseFromString(this.#text, "text/xml");
    if (parsed.querySelector("parsererror")) {
      this.#listeners.error({ message: "`dozo validate` says where" });
    } else this.#visit(parsed.documentElement);
  }

  #visit(node: Node): void {
    if (node instanceof Text) this.#listeners.text(node.data);
    if (!(node instanceof Element)) return;
    const attributes = Object.fromEntries(
      Array.from(node.attributes, ({ name, value }) => [name, value]),
    );
    this.#listeners.opentag({ name: node.tagName, attributes });
    node.childNodes.forEach((child) => this.#visit(child));
    this.#listeners.closetag({ name: node.tagName });
  }
}
