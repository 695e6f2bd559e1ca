import type { Message } from '../toolkit.ts';
import type { World } from '../world/world.ts';
import type { Ledger } from './ledger.ts';

/** What every check needs. */
export interface Audit {
  world: World;
  ledger: Ledger;
  messages: readonly Message[];
}
