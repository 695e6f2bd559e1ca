import { createReadStream, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { styleText } from 'node:util';
import { STATE } from '../paths.ts';

export const LOGS = join(STATE, 'logs');

/** Prints what the units have logged since it last looked, each line with its unit's name. */
export class LogReader {
  readonly #names: string[];
  readonly #positions = new Map<string, number>();

  /** All units, if none is named. */
  constructor(names: string[] = []) {
    this.#names = names;
  }

  skipToEnd(): this {
    for (const [name, size] of this.#sizes()) this.#positions.set(name, size);
    return this;
  }

  async print(): Promise<void> {
    for (const [name, size] of this.#sizes()) {
      const start = this.#positions.get(name) ?? 0;
      this.#positions.set(name, size);
      if (size <= start) continue;
      const input = createReadStream(join(LOGS, name), { start, end: size - 1 });
      const prefix = styleText('cyan', `${name.padEnd(10)} |`);
      for await (const line of createInterface({ input })) console.log(prefix, line);
    }
  }

  #sizes(): [string, number][] {
    return (existsSync(LOGS) ? readdirSync(LOGS) : [])
      .filter((name) => this.#names.length === 0 || this.#names.includes(name))
      .map((name) => [name, statSync(join(LOGS, name)).size]);
  }
}
