import { printable } from "../core/words.ts";

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Escapes content or an attribute. Controls become `\x00` and the like, since XML forbids most. */
export function escapeXml(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** `escapeXml`, for text that must read back the same: a control that XML allows is kept. */
export function escapeXmlData(text: string): string {
  return text.replace(
    /([\t\x7f-\x9f])|[^\t\x7f-\x9f]+/g,
    (part, control) => control ? `&#${part.charCodeAt(0)};` : escapeXml(part),
  );
}

export function attributeText(attributes: Attributes, escape = escapeXml): string {
  return Object.entries(attributes)
    .map(([key, value]) => value === undefined ? "" : ` ${key}="${escape(String(value))}"`)
    .join("");
}

/** `content` is already markup. */
export function element(name: string, attributes: Attributes, content = ""): string {
  const written = attributeText(attributes);
  return content === "" ? `<${name}${written}/>` : `<${name}${written}>${content}</${name}>`;
}
