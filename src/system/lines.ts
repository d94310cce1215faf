/** A line that is longer is cut here, so that input with no line end cannot fill the memory. */
const LONGEST_LINE = 65_536;

/** The lines of a stream as they come, in batches of those that came together. */
export async function* readLineBatches(
  stream: ReadableStream<Uint8Array>,
): AsyncGenerator<string[]> {
  let decoder: TextDecoder | undefined;
  let rest = "";
  let afterReturn = false;
  for await (const chunk of stream) {
    decoder ??= new TextDecoder(
      chunk[0] === 0xff ? "utf-16le" : chunk[0] === 0xfe ? "utf-16be" : "utf-8",
    );
    const text = decoder.decode(chunk, { stream: true });
    const lines = (rest + (afterReturn ? text.replace(/^\n/, "") : text)).split(/\r\n?|\n/);
    afterReturn = text.endsWith("\r");
    rest = lines.pop()?.slice(0, LONGEST_LINE) ?? "";
    if (lines.length > 0) yield lines;
  }
  if (rest !== "") yield [rest];
}
