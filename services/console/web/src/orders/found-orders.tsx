import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call, type Page, Refusal, withQuery } from '../api/call.ts';
import { Badge } from '../parts/badge.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Paging } from '../parts/paging.tsx';
import { Table } from '../parts/table.tsx';
import { Time } from '../parts/time.tsx';
import { Card, Empty } from '../parts/view.tsx';
import { orderPath, type TrackedOrder } from './order.ts';
import { OrderLink } from './order-link.tsx';

/** Text that can't be an id matches nothing, like an id that is unknown. */
function noMatch(error: unknown): undefined {
  if (!(error instanceof Refusal && [400, 404].includes(error.status))) throw error;
}

/** The order with this id, and then those of the user with this id. */
async function search(text: string, cursor?: string): Promise<Page<TrackedOrder>> {
  const ofUser = withQuery('/order/orders', { userId: text, cursor });
  const [order, page] = await Promise.all([
    cursor ? undefined : call<TrackedOrder>('GET', `/order${orderPath(text)}`).catch(noMatch),
    call<Page<TrackedOrder>>('GET', ofUser).catch(noMatch),
  ]);
  const others = page?.items.filter(({ orderId }) => orderId !== order?.orderId) ?? [];
  return { items: order ? [order, ...others] : others, nextCursor: page?.nextCursor ?? null };
}

export function FoundOrders({ text, cursor }: { text: string; cursor?: string }): ReactNode {
  const found = useQuery({
    queryKey: ['search', text, cursor],
    queryFn: () => search(text, cursor),
    refetchInterval: 5000,
  });
  return (
    <Card title="Matching orders">
      <Loaded query={found}>
        {({ items, nextCursor }) => (
          <>
            {items.length === 0 ? (
              <Empty title="No order or user has this id">
                The whole id has to match, and letter case counts.
              </Empty>
            ) : (
              <Table
                rows={items}
                keyOf={(order) => order.orderId}
                columns={{
                  Order: ({ orderId }) => <OrderLink orderId={orderId} />,
                  Status: ({ delivery }) => <Badge word={delivery.status} />,
                  User: ({ userId }) => userId,
                  Zone: ({ zone }) => zone,
                  Content: ({ orderContent }) => <span className="clipped">{orderContent}</span>,
                  Placed: ({ createTime }) => <Time of={createTime} />,
                }}
              />
            )}
            <Paging nextCursor={nextCursor} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
