// A zone is a set of places among which a lone box can be pushed to and fro: the open floor, a line
// along a wall, a corner. Zones are the strongly connected components of its pushes.

import { EMPTY } from "../../../core/grid.ts";
import { remembering } from "../../../core/remembering.ts";
import { BoxDistances } from "../../../search/box_distances.ts";
import type { Budget } from "../../../search/budget.ts";
import type { Puzzle } from "../../../search/puzzle.ts";
import { cellsWith } from "../../../search/room.ts";
import { MOST_ALLOTTED } from "./box_allotment.ts";

/** A box is cramped if it can get to less than this share of the places that the freest can. */
const ROOMY_SHARE = 1 / 4;

/**
 * A place is a cell and the side of it that the player is on. Other boxes only ever hinder, and a
 * line is pushed from behind like one box, so a box never reaches a zone that it could not reach
 * alone.
 */
export class Zones {
  readonly distances: BoxDistances;
  /** The zone of each `4 * cell + side`. A box in a lower zone has fewer places to go. */
  readonly #zoneOf: Int32Array;
  /** For each zone, 1 for each that a box can get to from it. */
  readonly leadsTo: Uint8Array[];
  /** Not 0 for each cell from which a box has much of the room to go to. */
  readonly isRoomy: Uint8Array;
  /** For each zone, how many places a box can get to from it. */
  readonly #reaches: number[];
  /** The places of a zone and of all zones with higher numbers. */
  readonly #placesFrom = remembering((first: number): Uint8Array => {
    const sides = new Uint8Array(this.#zoneOf.length / 4);
    this.#zoneOf.forEach((own, place) => sides[place >> 2] |= +(own >= first) << (place & 3));
    return sides;
  });

  constructor(puzzle: Puzzle, budget: Budget) {
    const { moves } = this.distances = new BoxDistances(puzzle);
    const { room } = puzzle;
    const zoneOf = this.#zoneOf = new Int32Array(4 * room.cells.length).fill(-1);
    const found: { ahead: Uint8Array; size: number; places: number[] }[] = [];
    const isIn = (sides: Uint8Array, place: number): boolean =>
      (sides[place >> 2] >> (place & 3) & 1) === 1;
    const spread = (place: number, pulling: boolean): Uint8Array => {
      moves.begin();
      moves.add(place >> 2, place & 3);
      moves.spread(pulling);
      return moves.reached.slice();
    };
    const places = cellsWith(room, room.cells, EMPTY)
      .flatMap((cell) => [0, 1, 2, 3].map((side) => 4 * cell + side))
      .filter((place) => room.cells[(place >> 2) + room.steps[place & 3]] === EMPTY);
    for (const place of places) {
      if (zoneOf[place] >= 0) continue;
      const [behind, ahead] = [spread(place, true), spread(place, false)];
      const own = places.filter((other) => isIn(ahead, other) && isIn(behind, other));
      for (const other of own) zoneOf[other] = 0;
      found.push({ ahead, size: moves.size, places: own });
      budget.spend(room.floorCount >> 2);
    }
    found.sort((a, b) => a.size - b.size).forEach((zone, i) =>
      zone.places.forEach((place) => zoneOf[place] = i)
    );
    this.#reaches = found.map(({ size }) => size);
    this.isRoomy = this.placesKeeping(ROOMY_SHARE, found.length - 1);
    this.leadsTo = found.map(({ ahead }) =>
      Uint8Array.from(found, (other) => Number(isIn(ahead, other.places[0])))
    );
  }

  get count(): number {
    return this.leadsTo.length;
  }

  of(box: number, player: number): number {
    return this.#zoneOf[this.distances.indexOf(box, player)];
  }

  /**
   * The places from which a box can reach at least `share` times as many places as it can from
   * `zone`, as a bit for each side of each cell.
   */
  placesKeeping(share: number, zone: number): Uint8Array {
    const first = this.#reaches.findIndex((reach) => reach >= share * this.#reaches[zone]);
    return this.#placesFrom(first);
  }

  /**
   * Takes the zone of each box, and gives for each zone a bit for each box that can reach it. With
   * more boxes than bits, a zone that any box can reach gets all the bits.
   */
  reachers(zones: ArrayLike<number>): Int32Array {
    const reachers = new Int32Array(this.count);
    for (let box = 0; box < zones.length; box++) {
      const leadsTo = this.leadsTo[zones[box]];
      const bits = zones.length > MOST_ALLOTTED ? 2 ** MOST_ALLOTTED - 1 : 1 << box;
      for (let zone = 0; zone < reachers.length; zone++) reachers[zone] |= -leadsTo[zone] & bits;
    }
    return reachers;
  }
}

/** Numbers the multisets of zones, in a trie, so that they can be the keys of a map. */
export class ZoneSets {
  size = 1;
  /** The trie's edges: from a set's number and one more zone, to the number of the longer set. */
  readonly #longer: Map<number, number> = new Map();
  readonly #zoneCount: number;

  constructor(zoneCount: number) {
    this.#zoneCount = zoneCount;
  }

  /** Sorts the first `count` zones in place. */
  numberOf(zones: Int32Array | number[], count = zones.length): number {
    for (let i = 1; i < count; i++) {
      const zone = zones[i];
      let place = i;
      for (; place > 0 && zones[place - 1] > zone; place--) zones[place] = zones[place - 1];
      zones[place] = zone;
    }
    let number = 0;
    for (let i = 0; i < count; i++) {
      const key = number * this.#zoneCount + zones[i];
      number = this.#longer.get(key) ?? this.size++;
      if (number === this.size - 1) this.#longer.set(key, number);
    }
    return number;
  }
}
