/**
 * Parse, check and play grid puzzles. Nothing here needs a permission.
 *
 * @module
 */

export { type GenerationOptions, MapGenerationController } from "./campaign/map_generation.ts";
export { type EncounterCallback, MapGraph, type MapOptions } from "./campaign/map_graph.ts";
export { MapNode, type NodeId, NodeState } from "./campaign/map_node.ts";
export type { Direction, Point } from "./core/grid.ts";
export { type CoinsLayout, CoinsWorld } from "./games/coins/world.ts";
export { type DozoCell, type DozoMove, DozoWorld } from "./games/dozo/world.ts";
export type { ParsedLevel } from "./games/parsed_level.ts";
export { type Diagnostic, parseLevel, type ParseResult } from "./operations/parse_level.ts";
