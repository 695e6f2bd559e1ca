import pidusage from 'pidusage';
import { sum } from './statistics.ts';

export interface Usage {
  cpuMs: number;
  peakMiB: number;
}

/** Does the work, and answers what each group of processes used meanwhile. */
export async function meter<Result>(
  groups: Record<string, number[]>,
  work: () => Promise<Result>,
): Promise<[Result, Record<string, Usage>]> {
  const used: Record<string, Usage & { before: number }> = {};
  const sample = async (): Promise<void> => {
    for (const [name, pids] of Object.entries(groups)) {
      const stats = Object.values(await pidusage(pids));
      const cpuMs = sum(stats.map(({ ctime }) => ctime));
      const { before = cpuMs, peakMiB = 0 } = used[name] ?? {};
      const miB = sum(stats.map(({ memory }) => memory)) / 2 ** 20;
      used[name] = { before, cpuMs: cpuMs - before, peakMiB: Math.max(peakMiB, miB) };
    }
  };

  await sample();
  const timer = setInterval(sample, 500);
  const result = await work().finally(() => clearInterval(timer));
  await sample();
  return [result, used];
}

export function most(usage: Record<string, Usage>, what: keyof Usage): number {
  return Math.max(...Object.values(usage).map((used) => used[what]));
}
