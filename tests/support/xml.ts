import { SaxesParser } from "saxes";

/** Every element of a document, by a parser that throws on anything not well formed. */
export function elementsOf(xml: string) {
  const parser = new SaxesParser();
  const elements = [];
  parser.on(
    "opentag",
    ({ name, attributes }) => elements.push({ tag: name, ...attributes, text: "" }),
  );
  parser.on("text", (text) => elements.length > 0 && (elements.at(-1).text += text));
  parser.write(xml).close();
  return elements;
}
