import { isOutage } from '@waybill/runtime';

const MAX_GROUP = 256;
const MAX_WAITING = 1000;

/** Too many requests wait, or this one has waited too long. */
export class Overloaded extends Error {}

interface Waiter<Item, Result> extends PromiseWithResolvers<Result> {
  item: Item;
}

/**
 * Lets the items that arrive during one commit share the next. There is no timer to fill a group:
 * a lone item leaves at once, and groups grow with the load. `commit` answers in the items' order.
 */
export function groupCommit<Item, Result>(
  commit: (items: Item[]) => Promise<Result[]>,
  timeoutMs: number,
): (item: Item) => Promise<Result> {
  const waiting = new Set<Waiter<Item, Result>>();
  let committing = false;

  const settle = async (group: Waiter<Item, Result>[]): Promise<void> => {
    try {
      const results = await commit(group.map((waiter) => waiter.item));
      for (const [index, result] of results.entries()) group[index]?.resolve(result);
    } catch (error) {
      if (group.length === 1 || isOutage(error)) {
        for (const waiter of group) waiter.reject(error);
        return;
      }
      // One bad item must not fail its neighbours.
      await settle(group.slice(0, group.length >> 1));
      await settle(group.slice(group.length >> 1));
    }
  };

  const work = async (): Promise<void> => {
    committing = true;
    while (waiting.size > 0) {
      const group = waiting.values().take(MAX_GROUP).toArray();
      for (const waiter of group) waiting.delete(waiter);
      await settle(group);
    }
    committing = false;
  };

  return (item) => {
    if (waiting.size >= MAX_WAITING)
      return Promise.reject(new Overloaded('too many requests wait'));
    const waiter = { item, ...Promise.withResolvers<Result>() };
    const deadline = setTimeout(() => {
      waiting.delete(waiter);
      waiter.reject(new Overloaded('the database did not answer in time'));
    }, timeoutMs);
    waiting.add(waiter);
    if (!committing) void work();
    return waiter.promise.finally(() => clearTimeout(deadline));
  };
}
