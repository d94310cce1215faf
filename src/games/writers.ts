import { DIM_WRITER } from "./dim/format.ts";
import type { FormatWriter } from "./game.ts";
import { SLC_WRITER, SOK_WRITER } from "./sokoban/format/writers.ts";

/** A game's own format comes before any other that takes its levels. */
export const WRITERS: readonly FormatWriter[] = [DIM_WRITER, SOK_WRITER, SLC_WRITER];
