import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Trail } from '#trail';
import { withQuery } from '../api/call.ts';
import { useLive } from '../api/reading.ts';
import { Badge } from '../parts/badge.tsx';
import { Time } from '../parts/time.tsx';
import { Facts } from '../parts/view.tsx';
import { counted } from '../words.ts';
import type { TrackedOrder } from './order.ts';

const CANCELLED = {
  requested: 'on request',
  declined: 'because the card was declined',
  payment_timeout: 'because it was not paid in time',
};

interface Props {
  order: TrackedOrder;
  trail: Trail | null | undefined;
}

export function OrderFacts({ order, trail }: Props): ReactNode {
  const { orderId, state, cancelReason, userId, delivery } = order;
  const id = encodeURIComponent(orderId);
  const has = (type: string): boolean => trail?.messages.some((one) => one.type === type) ?? false;
  const isRequested = state === 'awaiting_payment' || has('payment.requested');
  // Such an order needs no `payment` service, so none may be running.
  const isFree = has('order.created') && !isRequested;
  const facts = {
    State: (
      <>
        <Badge word={state} /> {cancelReason && CANCELLED[cancelReason]}
      </>
    ),
    Payment: isFree ? (
      <span className="muted">none</span>
    ) : (
      <Asked<{ status: string; amountCents: number }>
        service="payment"
        path={`/payments/${id}`}
        missing={isRequested ? 'not decided yet' : 'none'}
      >
        {({ status, amountCents }) => (
          <>
            <Badge word={status} /> {counted(amountCents, 'cent')}
          </>
        )}
      </Asked>
    ),
    Delivery: <Badge word={delivery.status} />,
    Courier: (
      <Asked<{ courierId: string; cancelled: boolean }>
        service="dispatch"
        path={`/dispatches/${id}`}
        missing={state === 'cancelled' ? 'none' : 'none yet'}
      >
        {({ courierId, cancelled }) => (
          <>
            <code>{courierId}</code> {cancelled && 'is free again'}
          </>
        )}
      </Asked>
    ),
    User: <Link href={withQuery('/orders', { q: userId })}>{userId}</Link>,
    Zone: order.zone,
    Ordered: <Time of={order.createTime} />,
    Message: delivery.messageId && <code>{delivery.messageId}</code>,
    Content: <pre dir="auto">{order.orderContent}</pre>,
  };
  return <Facts facts={facts} />;
}

interface AskedProps<Answer> {
  service: string;
  path: string;
  /** Shown for a 404. */
  missing: string;
  children: (answer: Answer) => ReactNode;
}

/** A fact that another service knows. It can change, so an old answer is not shown. */
function Asked<Answer>({ service, path, missing, children }: AskedProps<Answer>): ReactNode {
  const { current, last, failure } = useLive<Answer>(`/${service}${path}`);
  if (current) return children(current);
  if (current === null) return <span className="muted">{missing}</span>;
  const isLoading = last === undefined && !failure;
  return <span className="muted">{isLoading ? '…' : `unknown: can't ask ${service}`}</span>;
}
