import { type ReactNode, useState } from 'react';
import { type Page, withQuery } from '../api/call.ts';
import { useLive } from '../api/reading.ts';
import { useAction } from '../parts/action.ts';
import { useAddressFields } from '../parts/address.ts';
import { Badge } from '../parts/badge.tsx';
import { Paged } from '../parts/paging.tsx';
import { Table } from '../parts/table.tsx';
import { Card, Empty, View } from '../parts/view.tsx';
import { COURIERS, type Courier, changeCourier } from './courier.ts';
import { AddCourier, EditCourier } from './courier-forms.tsx';

export function CouriersPage(): ReactNode {
  const { cursor } = useAddressFields();
  const couriers = useLive<Page<Courier>>(withQuery(COURIERS, { cursor }), { everyMs: 5000 });
  const [edited, edit] = useState<Courier>();
  const columns: Record<string, (courier: Courier) => ReactNode> = {
    Id: ({ courierId }) => <code>{courierId}</code>,
    Name: ({ name }) => name,
    Zone: ({ zone }) => zone,
    Status: ({ active }) => <Badge word={active ? 'active' : 'off'} />,
    Actions: (courier) => (
      <div className="buttons">
        <button type="button" onClick={() => edit(courier)}>
          Edit<span className="unseen"> {courier.courierId}</span>
        </button>
        <Switch {...courier} />
      </div>
    ),
  };
  return (
    <View title="Couriers" lead="An order for a zone with no active courier becomes an incident.">
      <Card title="Add a courier">
        <AddCourier />
      </Card>
      <Card title="All couriers">
        <Paged reading={couriers} empty={<Empty title="No couriers">Add one above.</Empty>}>
          {(items) => <Table rows={items} keyOf={(one) => one.courierId} columns={columns} />}
        </Paged>
      </Card>
      {edited && <EditCourier courier={edited} onClose={() => edit(undefined)} />}
    </View>
  );
}

function Switch({ courierId, active }: Courier): ReactNode {
  const verb = `Switch ${active ? 'off' : 'on'}`;
  const switching = useAction(`${verb} ${courierId}`, () =>
    changeCourier(courierId, { active: !active }),
  );
  return (
    <button type="button" onClick={switching.start}>
      {verb}
      <span className="unseen"> {courierId}</span>
    </button>
  );
}
