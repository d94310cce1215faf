import type { Analyst } from "./analyst.ts";
import { analyst as coinsAnalyst } from "./coins/analyst.ts";
import { solver as coins } from "./coins/solver.ts";
import { solver as connect } from "./connect/solver.ts";
import { analyst as dozoAnalyst } from "./dozo/analyst.ts";
import { solver as dozo } from "./dozo/solver.ts";
import { analyst as sokobanAnalyst } from "./sokoban/analyst.ts";
import { solver as sokoban } from "./sokoban/solver.ts";
import type { Solver } from "./solver.ts";

/** By the name of their game. A level of a game with none is `unknown`. */
export const SOLVERS: Readonly<Partial<Record<string, Solver>>> = { dozo, coins, connect, sokoban };

/** By the name of their game, which must have a solver too. */
export const ANALYSTS: Readonly<Partial<Record<string, Analyst>>> = {
  dozo: dozoAnalyst,
  coins: coinsAnalyst,
  sokoban: sokobanAnalyst,
};
