/** Scrambles 32 bits so that each affects all (the finaliser of MurmurHash3). */
export function scramble(value: number): number {
  value = Math.imul(value ^ value >>> 16, 0x85ebca6b);
  value = Math.imul(value ^ value >>> 13, 0xc2b2ae35);
  return value ^ value >>> 16;
}

function hashText(text: string, salt: number): number {
  let hash = salt;
  for (let i = 0; i < text.length; i++) hash = scramble(hash + text.charCodeAt(i) + 0x9e3779b9 | 0);
  return hash;
}

/** A 64-bit hash of some text, in hex. It is the same on every machine, and not cryptographic. */
export function fingerprint(text: string): string {
  return [1, 2].map((salt) => (hashText(text, salt) >>> 0).toString(16).padStart(8, "0")).join("");
}

/** Seeded random numbers, in integer arithmetic so that they are the same on every machine. */
export class Random {
  #state: number;

  /** A seed may have several parts: `new Random(seed, index)` gives each item its own stream. */
  constructor(...seed: readonly (string | number)[]) {
    this.#state = hashText(seed.join("\n"), 0);
  }

  /** From 0 up to, but not including, `bound`. */
  below(bound: number): number {
    this.#state = this.#state + 0x9e3779b9 | 0;
    return (scramble(this.#state) >>> 0) % bound;
  }

  /** Both ends are included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [result[i], result[j]] = [result[j], result[i]];
    }
    return result;
  }
}
