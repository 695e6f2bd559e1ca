import type { Order } from '@waybill/contracts';
import { isDuplicateKey } from '@waybill/runtime';
import type { Kysely } from 'kysely';
import type { Tables } from '../tables.ts';
import { groupCommit } from './group-commit.ts';
import { findOrders } from './rows.ts';
import { asStored, type StoredOrder } from './stored-order.ts';
import { joinTrace, traceShared } from './traces.ts';

export interface Placement {
  outcome: 'created' | 'repeated' | 'conflict';
  order: StoredOrder;
}

/** Stores new orders, all or none, and sees to it that their messages leave. */
export type SaveOrders<Wanted = Order> = (orders: Wanted[]) => Promise<void>;

export type PlaceOrder<Wanted = Order> = (order: Wanted) => Promise<Placement>;

export function orderPlacer<Wanted extends Order>(
  db: Kysely<Tables>,
  save: SaveOrders<Wanted>,
  timeoutMs: number,
): PlaceOrder<Wanted> {
  /** Answers what is stored under each id afterwards: the very order given, or an earlier one. */
  const store = async (orders: Wanted[]): Promise<(Wanted | StoredOrder)[]> => {
    try {
      if (orders.length > 0) await save(orders);
      return orders;
    } catch (error) {
      if (!isDuplicateKey(error)) throw error;
      // After an outage many requests are repeats, so all are looked up at once. Of several new
      // orders with one id, the first is stored.
      const stored: Map<string, Wanted | StoredOrder> = await findOrders(
        db,
        orders.map((order) => order.orderId),
      );
      const unknown = orders.filter((order) => !stored.has(order.orderId));
      const fresh = [...new Map(unknown.toReversed().map((one) => [one.orderId, one])).values()];
      if (fresh.length === orders.length) throw error;
      for (const order of await store(fresh)) stored.set(order.orderId, order);
      return orders.map((order) => stored.get(order.orderId) ?? order);
    }
  };

  const storeTogether = groupCommit(traceShared(store), timeoutMs);

  return async (order) => {
    joinTrace(order);
    const found = await storeTogether(order);
    const stored = 'state' in found ? found : asStored(found);
    if (found === order) return { outcome: 'created', order: stored };
    return { outcome: isSame(stored, asStored(order)) ? 'repeated' : 'conflict', order: stored };
  };
}

function isSame(one: StoredOrder, other: StoredOrder): boolean {
  return (
    one.userId === other.userId &&
    one.orderContent === other.orderContent &&
    one.zone === other.zone &&
    one.paymentDigest === other.paymentDigest
  );
}
