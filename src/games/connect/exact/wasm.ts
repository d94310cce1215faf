/**
 * Just enough WebAssembly to compile one function of 64-bit arithmetic with no loops.
 * JavaScript has no quick 64-bit integers: a BigInt step costs 25 times as much once it escapes.
 */

/** The code that leaves one 64-bit value on the stack. */
export type Word = readonly number[];

const OP = {
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  select: 0x1b,
  localGet: 0x20,
  localSet: 0x21,
  load: 0x29,
  store: 0x37,
  constant: 0x42,
  isZero: 0x50,
  popCount: 0x7b,
  widen: 0xad,
  add: 0x7c,
  subtract: 0x7d,
  multiply: 0x7e,
  and: 0x83,
  or: 0x84,
  xor: 0x85,
  shiftLeft: 0x86,
  shiftRight: 0x88,
  lessThan: 0x54,
  narrow: 0xa7,
} as const;
const I32 = 0x7f;
const I64 = 0x7e;
const ALIGNED = 3;

/** Signed LEB128. For the small positive numbers used here it is valid unsigned LEB128 too. */
function encode(number: bigint | number): number[] {
  const value = BigInt.asIntN(64, BigInt(number));
  const low = Number(value & 127n);
  const rest = value >> 7n;
  return rest === (low & 64 ? -1n : 0n) ? [low] : [low | 128, ...encode(rest)];
}

function chain(op: number): (first: Word, ...rest: Word[]) => Word {
  return (first, ...rest) => [...first, ...rest.flatMap((word) => [...word, op])];
}

export const constant = (value: bigint | number): Word => [OP.constant, ...encode(value)];
export const and = chain(OP.and);
export const or = chain(OP.or);
export const xor = chain(OP.xor);
export const add = chain(OP.add);
export const subtract = chain(OP.subtract);
export const multiply = chain(OP.multiply);
export const not = (word: Word): Word => xor(word, constant(-1));
export const popCount = (word: Word): Word => [...word, OP.popCount];

/** Left by a positive number of bits, right by a negative one. Bits that leave are lost. */
export function shift(word: Word, bits: number): Word {
  if (Math.abs(bits) >= 64) return constant(0);
  return [...word, ...constant(Math.abs(bits)), bits < 0 ? OP.shiftRight : OP.shiftLeft];
}

/** `1 << number`. */
export function bit(number: Word): Word {
  return [...constant(1), ...number, OP.shiftLeft];
}

export function ifZero(test: Word, then: Word, otherwise: Word): Word {
  return [...then, ...otherwise, ...test, OP.isZero, OP.select];
}

/** The unsigned minimum. Each argument is computed twice, so give it named values. */
export function least(a: Word, b: Word): Word {
  return [...a, ...b, ...a, ...b, OP.lessThan, OP.select];
}

export interface Compiled {
  readonly run: (...parameters: number[]) => number;
  readonly memory: ArrayBufferLike;
}

/** A function whose parameters are numbers, such as byte addresses in its own memory. */
export class WasmFunction {
  readonly #parameters: number;
  readonly #code: number[] = [];
  #locals = 0;

  constructor(parameters: number) {
    this.#parameters = parameters;
  }

  /** Computes a value once, so that it can be used many times. */
  name(word: Word): Word {
    const local = encode(this.#parameters + this.#locals++);
    this.#code.push(...word, OP.localSet, ...local);
    return [OP.localGet, ...local];
  }

  parameter(index: number): Word {
    return [OP.localGet, index, OP.widen];
  }

  /** Unlike `ifZero`, this branches, so `then` is computed only if `test` is not zero. */
  when(test: Word, then: () => Word, otherwise: Word): Word {
    this.#code.push(...test, OP.isZero, OP.if, I64, ...otherwise, OP.else);
    const result = then();
    return this.name([...result, OP.end]);
  }

  load(parameter: number, offset: number): Word {
    return this.name([OP.localGet, parameter, OP.load, ALIGNED, ...encode(offset)]);
  }

  store(parameter: number, offset: number, word: Word): void {
    this.#code.push(OP.localGet, parameter, ...word, OP.store, ALIGNED, ...encode(offset));
  }

  /** The function returns the low 32 bits of `result`. */
  compile(result: Word, memoryBytes: number): Compiled {
    const sized = (bytes: readonly number[]): number[] => [...encode(bytes.length), ...bytes];
    const text = (name: string): number[] => sized([...new TextEncoder().encode(name)]);
    const body = [1, ...encode(this.#locals), I64, ...this.#code, ...result, OP.narrow, OP.end];
    const module = new WebAssembly.Module(Uint8Array.from([
      ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      ...[1, ...sized([1, 0x60, ...sized(Array(this.#parameters).fill(I32)), 1, I32])], // Its type.
      ...[3, ...sized([1, 0])], // The function.
      ...[5, ...sized([1, 0, ...encode(Math.ceil(memoryBytes / 65_536))])], // The memory.
      ...[7, ...sized([2, ...text("run"), 0, 0, ...text("memory"), 2, 0])], // The exports.
      ...[10, ...sized([1, ...sized(body)])], // The code.
    ]));
    const { run, memory } = new WebAssembly.Instance(module).exports;
    return { run: run as Compiled["run"], memory: (memory as WebAssembly.Memory).buffer };
  }
}
