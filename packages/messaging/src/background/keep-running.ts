import { setTimeout as sleep } from 'node:timers/promises';
import type { TroubleLog } from './trouble-log.ts';

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 3000;

/** Starts a session again whenever it fails, with backoff and jitter, until `stop`. */
export async function keepRunning(
  name: string,
  trouble: TroubleLog,
  stop: AbortSignal,
  session: (worked: () => void) => Promise<void>,
): Promise<void> {
  let pauseMs = FIRST_PAUSE_MS;
  const worked = (): void => {
    pauseMs = FIRST_PAUSE_MS;
    trouble.worked(name);
  };
  while (!stop.aborted) {
    try {
      await session(worked);
    } catch (error) {
      if (stop.aborted) return;
      trouble.failed(name, error);
      await sleep(pauseMs * (0.5 + Math.random() / 2), undefined, { signal: stop }).catch(() => {});
      pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS);
    }
  }
}
