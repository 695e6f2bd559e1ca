import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { SESSION, setSignedIn, useLive } from '../api/cache.ts';
import { call } from '../api/call.ts';
import { CouriersPage } from '../couriers/couriers-page.tsx';
import { IncidentPage } from '../incidents/incident-page.tsx';
import { IncidentsPage } from '../incidents/incidents-page.tsx';
import { OrderPage } from '../orders/order-page.tsx';
import { OrdersPage } from '../orders/orders-page.tsx';
import { OverviewPage } from '../overview/overview-page.tsx';
import { Failure } from '../parts/loaded.tsx';
import { View } from '../parts/view.tsx';
import logo from './logo.svg';
import { SignIn } from './sign-in.tsx';

const SECTIONS = {
  '/': 'Overview',
  '/orders': 'Orders',
  '/incidents': 'Incidents',
  '/couriers': 'Couriers',
};

export function App(): ReactNode {
  const [location] = useLocation();
  const session = useLive<{ signedIn: boolean }>(SESSION, false);
  const signOut = useMutation({
    mutationFn: () => call('DELETE', SESSION),
    onSuccess: () => setSignedIn(false),
  });
  if (!session.isFetched) return null;
  if (!session.data?.signedIn) return <SignIn />;

  const section = `/${location.split('/')[1]}`;
  return (
    <>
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
        <button type="button" onClick={() => signOut.mutate()}>
          Sign out
        </button>
      </header>
      <main key={location}>
        <Failure error={signOut.error} />
        <Switch>
          <Route path="/" component={OverviewPage} />
          <Route path="/orders" component={OrdersPage} />
          <Route path="/orders/:id">{({ id }) => <OrderPage orderId={id} />}</Route>
          <Route path="/incidents" component={IncidentsPage} />
          <Route path="/incidents/:id">{({ id }) => <IncidentPage id={id} />}</Route>
          <Route path="/couriers" component={CouriersPage} />
          <View title="No such page" />
        </Switch>
      </main>
    </>
  );
}
