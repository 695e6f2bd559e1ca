import type { Incident, OutboxMessage } from '@waybill/messaging';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type Page, withQuery } from '../api/call.ts';
import { useLive } from '../api/reading.ts';
import { INCIDENTS } from '../incidents/filter.ts';
import { IncidentTable } from '../incidents/incident-table.tsx';
import { Badge } from '../parts/badge.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Time } from '../parts/time.tsx';
import { Timeline } from '../parts/timeline.tsx';
import { Card, Empty, Facts, View } from '../parts/view.tsx';
import { type Dispatch, MESSAGES, orderPath, type TrackedOrder } from './order.ts';
import { stepsOf } from './steps.ts';

export function OrderPage({ orderId }: { orderId: string }): ReactNode {
  const order = useLive<TrackedOrder>(`/order${orderPath(orderId)}`);
  const missing = (
    <div className="card">
      <Empty title="There is no such order">
        Letter case counts. <Link href="/orders">Search again</Link>.
      </Empty>
    </div>
  );
  return (
    <View title={`Order ${orderId}`}>
      <Loaded reading={order} missing={missing}>
        {(found) => <OrderCards order={found} />}
      </Loaded>
    </View>
  );
}

function OrderCards({ order }: { order: TrackedOrder }): ReactNode {
  const { orderId: subject, userId, zone, delivery } = order;
  const messages = useLive<Page<OutboxMessage>>(withQuery(MESSAGES, { subject }));
  const incidents = useLive<Page<Incident>>(withQuery(INCIDENTS, { subject }));
  const facts = {
    Status: <Badge word={delivery.status} />,
    User: <Link href={withQuery('/orders', { q: userId })}>{userId}</Link>,
    Zone: zone,
    Courier: <CourierOf orderId={subject} />,
    Placed: <Time of={order.createTime} />,
    Message: delivery.messageId && <code>{delivery.messageId}</code>,
    Content: <pre dir="auto">{order.orderContent}</pre>,
  };
  return (
    <>
      <div className="columns">
        <Card title="Timeline">
          <Loaded reading={messages}>
            {({ items }) => (
              <Timeline steps={stepsOf(order, items[0], incidents.last?.items ?? [])} />
            )}
          </Loaded>
        </Card>
        <Card title="Details">
          <Facts facts={facts} />
        </Card>
      </div>
      <Card title="Incidents">
        <Loaded reading={incidents}>
          {({ items }) =>
            items.length > 0 ? (
              <IncidentTable incidents={items} />
            ) : (
              <p className="padded muted">This order has no incident.</p>
            )
          }
        </Loaded>
      </Card>
    </>
  );
}

function CourierOf({ orderId }: { orderId: string }): ReactNode {
  const dispatch = useLive<Dispatch>(`/dispatch/dispatches/${encodeURIComponent(orderId)}`);
  if (dispatch.last) return <code>{dispatch.last.courierId}</code>;
  if (dispatch.current === null) return <span className="muted">none yet</span>;
  const isLoading = dispatch.last === undefined && !dispatch.failure;
  return <span className="muted">{isLoading ? '…' : "unknown: can't ask dispatch"}</span>;
}
