import type { Fault } from './faults.ts';
import type { Random } from './random.ts';

export interface Planned {
  atMs: number;
  lastsMs: number;
  fault: Fault;
}

/** About how long a server takes to start again. No other fault is planned for it meanwhile. */
const SERVER_RECOVERY_MS = 8000;

/**
 * A fault every few seconds, each lasting longer than that, so that they overlap. Kinds are dealt
 * like cards: each has had its turn before any comes again, unless its targets are busy.
 */
export function plan(kinds: Fault[][], random: Random, durationMs: number): Planned[] {
  const planned: Planned[] = [];
  const busyUntil = new Map<Fault['needs'][number], number>();
  let deck: Fault[][] = [];
  for (let atMs = 2000; atMs < durationMs; atMs += random.between(1000, 4000)) {
    const isFree = ({ needs }: Fault): boolean =>
      needs.every((one) => (busyUntil.get(one) ?? 0) <= atMs);
    if (!deck.some((kind) => kind.some(isFree))) {
      deck = [...deck, ...random.shuffled(kinds).filter((kind) => !deck.includes(kind))];
    }
    const kind = deck.find((one) => one.some(isFree)) ?? [];
    const fault = random.shuffled(kind).find(isFree);
    if (!fault) continue;
    deck = deck.filter((one) => one !== kind);

    const lastsMs = random.between(1000, 8000);
    for (const one of fault.needs) {
      busyUntil.set(one, atMs + lastsMs + (typeof one === 'string' ? SERVER_RECOVERY_MS : 0));
    }
    planned.push({ atMs, lastsMs, fault });
  }
  return planned;
}
