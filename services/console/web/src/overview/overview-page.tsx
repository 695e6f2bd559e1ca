import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Health, Overview } from '#overview';
import { useLive } from '../api/cache.ts';
import { Badge } from '../parts/badge.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Card, View } from '../parts/view.tsx';
import { findingsOf } from './findings.ts';
import { Pipeline } from './pipeline.tsx';
import { PlaceOrders } from './place-orders.tsx';
import { type Throughput, ThroughputChart, totalOf } from './throughput-chart.tsx';

export function OverviewPage(): ReactNode {
  const overview = useLive<Overview>('/overview');
  const throughput = useLive<Throughput>('/order/admin/messages/throughput', 5000);
  const completed = throughput.isSuccess && throughput.data ? totalOf(throughput.data) : undefined;
  const services = overview.isSuccess && overview.data?.services;
  return (
    <View title="Overview" aside={services && <Services services={services} />}>
      <Loaded query={overview}>
        {(now) => (
          <>
            <Findings overview={now} />
            <Card title="Pipeline">
              <Pipeline overview={now} completed={completed} />
            </Card>
          </>
        )}
      </Loaded>
      <div className="columns">
        <Card title="Throughput" aside={<span className="muted">Orders completed a second</span>}>
          <Loaded query={throughput}>{(recent) => <ThroughputChart {...recent} />}</Loaded>
        </Card>
        <Card title="Place an order">
          <PlaceOrders />
        </Card>
      </div>
    </View>
  );
}

function Services({ services }: { services: Health[] }): ReactNode {
  return (
    <ul className="services" aria-label="Services">
      {services.map(({ name, state }) => (
        <li key={name}>
          {name} <Badge word={state} />
        </li>
      ))}
    </ul>
  );
}

function Findings({ overview }: { overview: Overview }): ReactNode {
  return (
    <ul className="findings" aria-label="Findings">
      {findingsOf(overview).map(({ tone, headline, detail, link }) => (
        <li key={link?.href ?? headline + detail} className={`notice ${tone}`}>
          <span>
            <strong>{headline}</strong> {detail}
          </span>
          {link && <Link href={link.href}>{link.text}</Link>}
        </li>
      ))}
    </ul>
  );
}
