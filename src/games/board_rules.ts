import { error, warning } from "../core/finding.ts";

/** The rules that more than one game applies to its boards. */
export const BOARD_RULES = {
  noPlayer: error("no-dozo"),
  multiplePlayers: error("multiple-dozos"),
  openBoard: error("open-board"),
  sealedBox: warning("sealed-box"),
} as const;
