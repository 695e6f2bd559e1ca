import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { orderPath } from './order.ts';

export function OrderLink({ orderId }: { orderId: string }): ReactNode {
  return (
    <Link className="id" href={orderPath(orderId)}>
      {orderId}
    </Link>
  );
}
