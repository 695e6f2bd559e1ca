import type { Incident } from '@waybill/messaging';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { OrderLink } from '../orders/order-link.tsx';
import { Badge } from '../parts/badge.tsx';
import { Table } from '../parts/table.tsx';
import { Time } from '../parts/time.tsx';

interface Props {
  incidents: Incident[];
  checkboxOf?: (incident: Incident) => ReactNode;
}

export function IncidentTable({ incidents, checkboxOf }: Props): ReactNode {
  return (
    <Table
      rows={incidents}
      keyOf={(incident) => incident.id}
      columns={{
        Incident: (incident) => (
          <span className="check">
            {checkboxOf?.(incident)}
            <Link href={`/incidents/${incident.id}`}>#{incident.id}</Link>
          </span>
        ),
        Status: ({ status }) => <Badge word={status} />,
        Order: ({ subject }) =>
          subject ? <OrderLink orderId={subject} /> : <span className="muted">unreadable</span>,
        Subscriber: ({ subscriber }) => subscriber,
        Error: ({ error }) => <span className="clipped">{error}</span>,
        Opened: ({ createTime }) => <Time of={createTime} />,
      }}
    />
  );
}
