import { isInside, type Point, pointAt, stepsFor } from "../core/grid.ts";
import { type Move, MOVED, PUSHED } from "../core/moves.ts";
import type { Position } from "../games/position.ts";
import type { SvgTheme } from "../games/svg_theme.ts";

/** A piece's life through a script. Step `n` lasts from time `n` to time `n + 1`. */
export interface Track {
  readonly piece: number;
  /** Where it starts, and where it is after each step that moves it. */
  readonly start: Point;
  readonly slides: (Point & { readonly step: number })[];
  readonly appears?: number;
  vanishes?: number;
}

/** No step of any game changes a cell that is further than this from the focus. */
const REACH = 9;

/** Plays moves that all take effect, and follows each piece. It works for any game. */
export function followPieces(
  position: Position,
  moves: readonly Move[],
  { pieceOn, player }: SvgTheme,
  focus: () => Point,
): Track[] {
  const { width, height } = position;
  const tracks: Track[] = [];
  const standing = new Map<number, Track>();

  const reconcile = (x: number, y: number, step?: number): void => {
    const piece = pieceOn(position.cell(x, y));
    const known = standing.get(y * width + x);
    if (known?.piece === piece) return;
    if (known) known.vanishes = step;
    standing.delete(y * width + x);
    if (piece === undefined) return;
    const track = { piece, start: { x, y }, slides: [], appears: step };
    standing.set(y * width + x, track);
    tracks.push(track);
  };

  /** Moves the piece at `from`. What is in its way is pushed on, or else taken. */
  const slide = (from: number, move: Move, step: number, pushing: boolean): void => {
    const track = standing.get(from);
    if (!track) return;
    const to = from + stepsFor(width)[move];
    if (pushing) slide(to, move, step, true);
    const taken = standing.get(to);
    if (taken) taken.vanishes = step;
    standing.delete(from);
    standing.set(to, track);
    track.slides.push({ ...pointAt(to, width), step });
  };

  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) reconcile(x, y);
  moves.forEach((move, step) => {
    const before = focus();
    const walks = player !== undefined && pieceOn(position.cell(before.x, before.y)) === player;
    const outcome = position.step(move);
    if (walks && (outcome === MOVED || outcome === PUSHED)) {
      slide(before.y * width + before.x, move, step, outcome === PUSHED);
    }
    const centre = focus();
    for (let y = centre.y - REACH; y <= centre.y + REACH; y++) {
      for (let x = centre.x - REACH; x <= centre.x + REACH; x++) {
        if (isInside(position, x, y)) reconcile(x, y, step);
      }
    }
  });
  return tracks;
}
