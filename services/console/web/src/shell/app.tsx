import type { ReactNode } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { SESSION } from '../api/cache.ts';
import { useLive } from '../api/reading.ts';
import { CouriersPage } from '../couriers/couriers-page.tsx';
import { IncidentPage } from '../incidents/incident-page.tsx';
import { IncidentsPage } from '../incidents/incidents-page.tsx';
import { OrderPage } from '../orders/order-page.tsx';
import { OrdersPage } from '../orders/orders-page.tsx';
import { OverviewPage } from '../overview/overview-page.tsx';
import { Toasts } from '../parts/toast.tsx';
import { View } from '../parts/view.tsx';
import { SubscribersPage } from '../subscribers/subscribers-page.tsx';
import logo from './logo.svg';
import { SignIn, SignOut } from './sign-in.tsx';

const SECTIONS = {
  '/': 'Overview',
  '/orders': 'Orders',
  '/incidents': 'Incidents',
  '/subscribers': 'Subscribers',
  '/couriers': 'Couriers',
};

export function App(): ReactNode {
  const [location] = useLocation();
  const session = useLive<{ signedIn: boolean }>(SESSION, { everyMs: 60_000 });
  if (session.last === undefined && !session.failure) return null;
  if (!session.last?.signedIn) return <SignIn />;

  const section = `/${location.split('/')[1]}`;
  return (
    <Toasts>
      <header className="bar">
        <span className="brand">
          <img src={logo} alt="" /> Waybill
        </span>
        <nav aria-label="Sections">
          {Object.entries(SECTIONS).map(([path, name]) => (
            <Link key={path} href={path} aria-current={path === section ? 'page' : undefined}>
              {name}
            </Link>
          ))}
        </nav>
        <SignOut />
      </header>
      <main key={location}>
        <Switch>
          <Route path="/" component={OverviewPage} />
          <Route path="/orders" component={OrdersPage} />
          <Route path="/orders/:id">{({ id }) => <OrderPage orderId={id} />}</Route>
          <Route path="/incidents" component={IncidentsPage} />
          <Route path="/incidents/:id">{({ id }) => <IncidentPage id={id} />}</Route>
          <Route path="/subscribers" component={SubscribersPage} />
          <Route path="/couriers" component={CouriersPage} />
          <View title="No such page" />
        </Switch>
      </main>
    </Toasts>
  );
}
