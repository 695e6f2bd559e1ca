import type { Incident, IncidentDetail } from '@waybill/messaging';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { call, type Page, withQuery } from '../api/call.ts';
import { useLive, useOnce } from '../api/reading.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Empty, View } from '../parts/view.tsx';
import { ActionButtons, useActions } from './actions.tsx';
import { EditDialog } from './edit-dialog.tsx';
import { INCIDENTS } from './filter.ts';
import { IncidentCards } from './incident-cards.tsx';

/** The list has an incident without its body, which is too large to ask for every few seconds. */
async function findIncident(id: string): Promise<Incident | null> {
  if (!/^\d{1,15}$/.test(id)) return null;
  const { items } = await call<Page<Incident>>('GET', withQuery(INCIDENTS, { ids: id }));
  return items[0] ?? null;
}

export function IncidentPage({ id }: { id: string }): ReactNode {
  const incident = useLive(`incident ${id}`, { read: () => findIncident(id) });
  const { propose, dialog } = useActions();
  const { last } = incident;
  const buttons = last && (
    <ActionButtons
      status={last.status}
      canReplay={last.replayable}
      filter={{ ids: [last.id] }}
      propose={propose}
    />
  );
  const missing = (
    <div className="card">
      <Empty title="There is no such incident">
        Closed ones are deleted in time. <Link href="/incidents">See the open ones</Link>.
      </Empty>
    </div>
  );
  return (
    <View title={`Incident ${id}`} aside={buttons}>
      <Loaded reading={incident} missing={missing}>
        {(found) => <Detail {...found} />}
      </Loaded>
      {dialog}
    </View>
  );
}

function Detail(incident: Incident): ReactNode {
  const path = `${INCIDENTS}/${incident.id}`;
  const detail = useOnce(`${path} ${incident.updateTime}`, () => call<IncidentDetail>('GET', path));
  const [edited, edit] = useState<IncidentDetail>();
  return (
    <>
      <Loaded reading={detail}>
        {(whole) => (
          <IncidentCards incident={{ ...whole, ...incident }} onEdit={() => edit(whole)} />
        )}
      </Loaded>
      {edited && <EditDialog incident={edited} onClose={() => edit(undefined)} />}
    </>
  );
}
