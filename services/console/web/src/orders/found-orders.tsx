import type { ReactNode } from 'react';
import { call, hasStatus, type Page, withQuery } from '../api/call.ts';
import { useLive } from '../api/reading.ts';
import { Badge } from '../parts/badge.tsx';
import { Paged } from '../parts/paging.tsx';
import { Table } from '../parts/table.tsx';
import { Time } from '../parts/time.tsx';
import { Card, Empty } from '../parts/view.tsx';
import { IncidentsOf } from './incidents-of.tsx';
import { orderPath, type TrackedOrder } from './order.ts';
import { OrderLink } from './order-link.tsx';

/** Text that can't be an id matches nothing, like an id that is unknown. */
function noMatch(error: unknown): undefined {
  if (!hasStatus(error, 400, 404)) throw error;
}

/** The order with this id, and then those of the user with this id. */
async function search(text: string, cursor?: string): Promise<Page<TrackedOrder>> {
  const ofUser = withQuery('/order/orders', { userId: text, cursor });
  if (cursor) return call('GET', ofUser);
  const [order, page] = await Promise.all([
    call<TrackedOrder>('GET', `/order${orderPath(text)}`).catch(noMatch),
    call<Page<TrackedOrder>>('GET', ofUser).catch(noMatch),
  ]);
  const others = page?.items.filter(({ orderId }) => orderId !== order?.orderId) ?? [];
  return { items: order ? [order, ...others] : others, nextCursor: page?.nextCursor ?? null };
}

export function FoundOrders({ text, cursor }: { text: string; cursor?: string }): ReactNode {
  const found = useLive(withQuery('search', { text, cursor }), {
    everyMs: 5000,
    read: () => search(text, cursor),
  });
  const empty = (
    <Empty title="No order or user has this id">
      The whole id has to match, and letter case counts. <IncidentsOf subject={text} />
    </Empty>
  );
  return (
    <Card title="Matching orders">
      <Paged reading={found} empty={empty}>
        {(items) => (
          <Table
            rows={items}
            keyOf={(order) => order.orderId}
            columns={{
              Order: ({ orderId }) => <OrderLink orderId={orderId} />,
              State: ({ state }) => <Badge word={state} />,
              Delivery: ({ delivery }) => <Badge word={delivery.status} />,
              User: ({ userId }) => userId,
              Zone: ({ zone }) => zone,
              Content: ({ orderContent }) => <span className="clipped">{orderContent}</span>,
              Placed: ({ createTime }) => <Time of={createTime} />,
            }}
          />
        )}
      </Paged>
    </Card>
  );
}
