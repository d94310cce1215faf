import * as coins from "./coins/themes.ts";
import * as connect from "./connect/themes.ts";
import * as dozo from "./dozo/themes.ts";
import * as sokoban from "./sokoban/themes.ts";
import type { SvgTheme } from "./svg_theme.ts";
import type { TerminalTheme } from "./terminal_theme.ts";

export interface Themes {
  readonly svgTheme: SvgTheme;
  readonly terminalTheme: TerminalTheme;
}

/** By the name of their game. Every game has both. */
export const THEMES: Readonly<Record<string, Themes>> = { dozo, coins, connect, sokoban };
