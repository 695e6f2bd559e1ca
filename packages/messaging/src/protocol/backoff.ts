export const LONGEST_WAIT_MS = 3_600_000;

/** The first pause, doubled with each try, up to an hour. */
export function backoffMs(firstMs: number, tries: number): number {
  return Math.min(firstMs * 2 ** tries, Math.max(firstMs, LONGEST_WAIT_MS));
}
