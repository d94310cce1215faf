/** A character, or a name: `left`, `enter`, `escape`, `ctrl-c` and so on. */
export type Key = string;

const ESCAPE = "\x1b";

const SEQUENCES: Readonly<Record<string, Key>> = {
  "A": "up",
  "B": "down",
  "C": "right",
  "D": "left",
  "H": "home",
  "F": "end",
  "1~": "home",
  "4~": "end",
  "5~": "page-up",
  "6~": "page-down",
};

const CONTROLS: Readonly<Record<string, Key>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  " ": "space",
  "\b": "backspace",
  "\x7f": "backspace",
  [ESCAPE]: "escape",
};

/**
 * One read can hold several keys, or part of one. That part comes back as `rest`, to go before the
 * next read. With `flush`, nothing more is coming, so an escape by itself is the Escape key.
 */
export function decodeKeys(text: string, flush = false): { keys: Key[]; rest: string } {
  const keys: Key[] = [];
  while (text !== "") {
    const sequence = text[0] === ESCAPE && /^(?:[[O]([\d;]*)([@-~]?)|$)/.exec(text.slice(1));
    if (sequence && !sequence[2] && sequence[0].length + 1 === text.length && !flush) break;
    if (sequence && sequence[0] !== "") {
      const [whole, parameters, final] = sequence;
      const key = SEQUENCES[final === "~" ? parameters + final : final];
      if (key) keys.push(key);
      text = text.slice(1 + whole.length);
      continue;
    }
    const [character] = text;
    const code = character.charCodeAt(0);
    keys.push(
      CONTROLS[character] ?? (code < 32 ? `ctrl-${String.fromCharCode(code + 96)}` : character),
    );
    text = text.slice(character.length);
  }
  return { keys, rest: text };
}
