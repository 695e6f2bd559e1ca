import { createHash } from 'node:crypto';

/** The same seed gives the same numbers, on any machine. */
export class Random {
  readonly #seed: string;
  #drawn = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  /** From `min` up to, but not including, `max`. */
  between(min: number, max: number): number {
    const bytes = createHash('sha256')
      .update(`${this.#seed}/${this.#drawn++}`)
      .digest();
    return min + (bytes.readUInt32BE() % (max - min));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return items
      .map((item) => ({ item, rank: this.between(0, 2 ** 32) }))
      .sort((one, other) => one.rank - other.rank)
      .map(({ item }) => item);
  }
}
