import type { Order } from '@waybill/contracts';
import { isDuplicateKey } from '@waybill/runtime';
import type { Kysely } from 'kysely';
import type { Tables } from '../tables.ts';
import { groupCommit } from './group-commit.ts';
import { findOrders } from './rows.ts';
import { joinTrace, traceShared } from './traces.ts';

export interface Placement {
  outcome: 'created' | 'repeated' | 'conflict';
  /** The order as it is stored. */
  order: Order;
}

/** Stores new orders, all or none, and sees to it that their messages leave. */
export type SaveOrders = (orders: Order[]) => Promise<void>;

export type PlaceOrder = (order: Order) => Promise<Placement>;

export function orderPlacer(db: Kysely<Tables>, save: SaveOrders, timeoutMs: number): PlaceOrder {
  /** Answers what is stored under each id afterwards: the very order given, or an earlier one. */
  const store = async (orders: Order[]): Promise<Order[]> => {
    try {
      if (orders.length > 0) await save(orders);
      return orders;
    } catch (error) {
      if (!isDuplicateKey(error)) throw error;
      // After an outage every request is a repeat, so all are looked up at once. Of several
      // new orders with one id, the first is stored.
      const stored = await findOrders(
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
    const stored = await storeTogether(order);
    if (stored === order) return { outcome: 'created', order };
    return { outcome: isSame(stored, order) ? 'repeated' : 'conflict', order: stored };
  };
}

function isSame(one: Order, other: Order): boolean {
  return (
    one.userId === other.userId &&
    one.orderContent === other.orderContent &&
    one.zone === other.zone
  );
}
