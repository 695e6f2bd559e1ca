type InSlot = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Runs this many pieces of work at once, and the others in the order in which they came. */
export function createSlots(count: number): InSlot {
  const waiting: (() => void)[] = [];
  let free = count;
  return async (work) => {
    if (free > 0) free--;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    return work().finally(() => {
      const next = waiting.shift();
      if (next) next();
      else free++;
    });
  };
}
