import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { Link } from 'wouter';
import { useLive } from '../api/cache.ts';
import { type Page, withQuery } from '../api/call.ts';
import { Badge } from '../parts/badge.tsx';
import { Field, Form } from '../parts/form.tsx';
import { Failure, Loaded } from '../parts/loaded.tsx';
import { Paging, useAddressFields } from '../parts/paging.tsx';
import { Table } from '../parts/table.tsx';
import { Card, View } from '../parts/view.tsx';
import { addCourier, COURIERS, type Courier, saveCourier } from './courier.ts';

export function CouriersPage(): ReactNode {
  const { cursor } = useAddressFields();
  const couriers = useLive<Page<Courier>>(withQuery(COURIERS, { cursor }), 5000);
  const saving = useMutation({ mutationFn: saveCourier });
  const toggle = (courier: Courier): ReactNode => (
    <button type="button" onClick={() => saving.mutate({ ...courier, active: !courier.active })}>
      Switch {courier.active ? 'off' : 'on'}
      <span className="unseen"> {courier.courierId}</span>
    </button>
  );
  return (
    <View title="Couriers" lead="An order for a zone with no active courier becomes an incident.">
      <Card title="Add a courier">
        <AddCourier />
      </Card>
      <Card title="All couriers">
        <Failure error={saving.error} />
        <Loaded query={couriers}>
          {({ items, nextCursor }) => (
            <>
              <Table
                rows={items}
                keyOf={(courier) => courier.courierId}
                columns={{
                  Id: ({ courierId }) => <code>{courierId}</code>,
                  Name: ({ name }) => name,
                  Zone: ({ zone }) => zone,
                  Status: ({ active }) => <Badge word={active ? 'active' : 'off'} />,
                  Actions: toggle,
                }}
              />
              <Paging nextCursor={nextCursor} />
            </>
          )}
        </Loaded>
      </Card>
    </View>
  );
}

function AddCourier(): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const adding = useMutation({ mutationFn: addCourier, onSuccess: () => form.current?.reset() });
  return (
    <Form
      ref={form}
      className="padded stack"
      onFields={({ courierId = '', name = '', zone = '' }) =>
        adding.mutate({ courierId: courierId.trim(), name, zone, active: true })
      }
    >
      <div className="fields">
        <Field label="Id" name="courierId" placeholder="island-1" required />
        <Field label="Name" name="name" placeholder="Courier 1, island" required />
        <Field label="Zone" name="zone" placeholder="island" required />
        <button type="submit" className="primary">
          Add courier
        </button>
      </div>
      <Failure error={adding.error} />
      <p role="status" className="muted">
        {adding.data && (
          <>
            Added {adding.data.courierId}. Orders that failed for want of a courier still need a{' '}
            <Link href="/incidents?errorCode=no_courier">replay</Link>.
          </>
        )}
      </p>
    </Form>
  );
}
