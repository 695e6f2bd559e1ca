import { useMutation } from '@tanstack/react-query';
import type { Order } from '@waybill/contracts';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { call, withQuery } from '../api/call.ts';
import { zoneWithoutCourier } from '../couriers/courier.ts';
import { OrderLink } from '../orders/order-link.tsx';
import { Field, type Fields, Form } from '../parts/form.tsx';
import { Failure } from '../parts/loaded.tsx';
import { counted } from '../words.ts';

/** Stops at the first refusal, and then says how far it came. */
async function place({ kind, ...order }: Fields): Promise<Order[]> {
  if (kind === 'failing') order.zone = await zoneWithoutCourier();
  const wanted = kind === 'hundred' ? 100 : 1;
  const placed: Order[] = [];
  try {
    while (placed.length < wanted) placed.push(await call('POST', '/order/orders', order));
  } catch (error) {
    if (placed.length === 0) throw error;
    throw new Error(`Placed ${placed.length} of ${wanted}, then: ${(error as Error).message}`);
  }
  return placed;
}

export function PlaceOrders(): ReactNode {
  const placing = useMutation({ mutationFn: place });
  return (
    <Form className="padded stack" onFields={(order) => placing.isPending || placing.mutate(order)}>
      <div className="fields">
        <Field label="User" name="userId" defaultValue="u-7" required />
        <Field label="Content" name="orderContent" defaultValue="two coffees" required />
        <Field label="Zone" name="zone" defaultValue="north" />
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
      <Failure error={placing.error} />
      <p role="status" className="muted">
        {placing.isIdle && 'An order fails if its zone has no active courier.'}
        {placing.isPending && 'Placing…'}
        {placing.data && <Placed orders={placing.data} />}
      </p>
    </Form>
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
