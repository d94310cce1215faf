/**
 * Read, play, solve, analyze and draw grid puzzles. Nothing here needs a permission.
 *
 * @module
 */

export {
  type EncounterCallback,
  type GenerationOptions,
  MapGenerationController,
  MapGraph,
  MapNode,
  type MapOptions,
  type NodeId,
  NodeState,
} from "./features/campaign/map_graph.ts";
export type { Point } from "./core/grid.ts";
export type { Direction } from "./core/moves.ts";
export { type CoinsLayout, CoinsWorld } from "./games/coins/world.ts";
export { type Board, Box, Dozo, type DozoCell, Item, Wall } from "./games/dozo/items.ts";
export { type DozoMove, DozoWorld } from "./games/dozo/world.ts";
export type { ParsedLevel } from "./games/parsed_level.ts";
export { analyze, type AnalyzeOptions, type AnalyzeReport } from "./features/analyze/run.ts";
export { convert, type ConvertOptions, type ConvertReport } from "./features/convert/run.ts";
export { diff, type DiffOptions, type DiffReport, type DiffSide } from "./features/diff/run.ts";
export { format, type FormatReport } from "./features/format/run.ts";
export { generate, type GenerateOptions, type GenerateReport } from "./features/generate/run.ts";
export type { Diagnostic } from "./core/finding.ts";
export { parseLevel, parseLevels, type ParseResult } from "./engine/library.ts";
export {
  validate,
  type ValidateOptions,
  type ValidateReport,
} from "./features/validate/with_search.ts";
export { render, type RenderOptions } from "./features/render/run.ts";
export { replay, type ReplayOptions, type ReplayReport } from "./features/replay/run.ts";
export { solve, type SolveOptions, type SolveReport } from "./features/solve/run.ts";
export { type GameInPlay, start } from "./features/play/run.ts";
