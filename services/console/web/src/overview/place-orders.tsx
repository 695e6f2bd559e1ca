import type { Order } from '@waybill/contracts';
import type { ReactNode } from 'react';
import { v7 as timeOrderedUuid } from 'uuid';
import { Link } from 'wouter';
import { call, withQuery } from '../api/call.ts';
import { zoneWithoutCourier } from '../couriers/courier.ts';
import { OrderLink } from '../orders/order-link.tsx';
import { useAction } from '../parts/action.ts';
import { ActionForm, Field, type Fields } from '../parts/form.tsx';
import { counted } from '../words.ts';

/** Until a press has succeeded, the same press sends the same ids, and so adds no second order. */
const unanswered = new Map<string, Fields[]>();

async function ordersFor({ kind, ...order }: Fields): Promise<Fields[]> {
  if (kind === 'failing') order.zone = await zoneWithoutCourier();
  const length = kind === 'hundred' ? 100 : 1;
  return Array.from({ length }, () => ({ ...order, orderId: timeOrderedUuid() }));
}

/** Stops at the first refusal, and then says how far it came. */
async function place(orders: Fields[]): Promise<Order[]> {
  const placed: Order[] = [];
  for (const order of orders) {
    const answer = await call<Order>('POST', '/order/orders', order).catch((error: Error) => {
      if (placed.length > 0) error.message += ` (${placed.length} of ${orders.length} are placed)`;
      throw error;
    });
    placed.push(answer);
  }
  return placed;
}

export function PlaceOrders(): ReactNode {
  const placing = useAction('Place order', async (fields: Fields) => {
    const press = JSON.stringify(fields);
    const orders = unanswered.get(press) ?? (await ordersFor(fields));
    unanswered.set(press, orders);
    const placed = await place(orders);
    unanswered.delete(press);
    return placed;
  });
  return (
    <ActionForm className="padded stack" action={placing}>
      <div className="fields">
        <Field name="userId" defaultValue="u-7" required />
        <Field name="orderContent" defaultValue="two coffees" required />
        <Field name="zone" defaultValue="north" />
      </div>
      <div className="buttons">
        <button type="submit" className="primary">
          Place order
        </button>
        <button type="submit" name="kind" value="hundred">
          Place 100
        </button>
        <button type="submit" name="kind" value="failing">
          Place one that fails
        </button>
      </div>
      <p role="status" className="muted">
        {placing.isPending ? (
          'Placing…'
        ) : placing.answer ? (
          <Placed orders={placing.answer} />
        ) : (
          'An order fails if its zone has no active courier.'
        )}
      </p>
    </ActionForm>
  );
}

function Placed({ orders }: { orders: Order[] }): ReactNode {
  const { orderId, userId, zone } = orders[0] as Order;
  return (
    <>
      Placed{' '}
      {orders.length === 1 ? (
        <OrderLink orderId={orderId} />
      ) : (
        <Link href={withQuery('/orders', { q: userId })}>{counted(orders.length, 'order')}</Link>
      )}{' '}
      in zone <bdi>“{zone}”</bdi>.
    </>
  );
}
