import type { OutboxMessage } from '@waybill/messaging';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useLive } from '../api/cache.ts';
import { type Page, withQuery } from '../api/call.ts';
import { Badge } from '../parts/badge.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Paging } from '../parts/paging.tsx';
import { Table } from '../parts/table.tsx';
import { StatusTabs } from '../parts/tabs.tsx';
import { Time } from '../parts/time.tsx';
import { Card, Empty } from '../parts/view.tsx';
import { MESSAGES } from './order.ts';
import { OrderLink } from './order-link.tsx';

const STATUSES = ['all', 'pending', 'sent', 'completed', 'failed', 'discarded'];

/** The orders that have a message in the outbox, newest first. */
export function RecentOrders({ status, cursor }: { status?: string; cursor?: string }): ReactNode {
  const messages = useLive<Page<OutboxMessage>>(withQuery(MESSAGES, { status, cursor }));
  const hrefOf = (word: string): string => (word === 'all' ? '/orders' : `/orders?status=${word}`);
  return (
    <Card
      title="Recent orders"
      aside={<StatusTabs words={STATUSES} current={status ?? 'all'} hrefOf={hrefOf} />}
    >
      <Loaded query={messages}>
        {({ items, nextCursor }) => (
          <>
            {items.length === 0 ? (
              <Empty title={`No ${status ?? 'recent'} orders`}>
                Place one on the <Link href="/">overview</Link>, or search for an older one.
              </Empty>
            ) : (
              <Table
                rows={items}
                keyOf={(message) => message.messageId}
                columns={{
                  Order: ({ subject }) => <OrderLink orderId={subject} />,
                  Status: (message) => <Badge word={message.status} />,
                  Subscribers: ({ subscribers }) =>
                    Object.entries(subscribers)
                      .map(([name, { state }]) => `${name} ${state}`)
                      .join(', '),
                  Resends: ({ retryCount }) => retryCount,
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
