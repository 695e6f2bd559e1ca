import { beforeEach } from 'vitest';
import { beds } from '../../../packages/messaging/test/beds.ts';
import { connect, emptyTables, type Server } from './databases.ts';

/** A server's statement may take this long on a busy machine, and must not pass for a hang. */
const LEAST_PATIENCE_MS = 5000;

/** Makes `startBed` use this server, in each test of the enclosing `describe`. */
export function startBedsOn(server: Server): void {
  beforeEach(() => {
    beds.adjust = async ({ patienceMs }) => {
      const db = await connect(server);
      await emptyTables(db, server);
      return { db, patienceMs: Math.max(patienceMs, LEAST_PATIENCE_MS) };
    };
  });
}
