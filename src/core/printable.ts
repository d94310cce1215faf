// Controls, line separators and the marks that reorder text: all that a terminal would act on.
// And `##[`, which GitHub Actions takes for a command anywhere in a line.
const ACTIVE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]|(?<=##)\[/gu;

const WIDE =
  /[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;
const PLAIN_ASCII = /^[ -~]*$/;

/** A user's text with whatever a terminal or an XML parser would act on written as an escape. */
export function printable(text: string): string {
  if (PLAIN_ASCII.test(text) && !text.includes("##[")) return text;
  return text.replace(ACTIVE, (character) => {
    const named = { "\n": "\\n", "\r": "\\r", "\t": "\\t" }[character];
    const hex = character.charCodeAt(0).toString(16);
    return named ?? (hex.length > 2 ? `\\u${hex}` : `\\x${hex.padStart(2, "0")}`);
  });
}

/** How many columns of a terminal some printable text takes. */
export function displayWidth(text: string): number {
  if (PLAIN_ASCII.test(text)) return text.length;
  let width = 0;
  for (const character of text) {
    if (!/[\p{Mn}\p{Me}\p{Cf}]/u.test(character)) width += WIDE.test(character) ? 2 : 1;
  }
  return width;
}

export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - displayWidth(text)));
}
