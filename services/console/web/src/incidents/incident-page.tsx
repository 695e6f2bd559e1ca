import type { Incident, IncidentDetail } from '@waybill/messaging';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { call, type Page, withQuery } from '../api/call.ts';
import { useLive, useOnce } from '../api/reading.ts';
import { OrderLink } from '../orders/order-link.tsx';
import { Badge, type Tone } from '../parts/badge.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { type Step, Timeline } from '../parts/timeline.tsx';
import { Verbatim } from '../parts/verbatim.tsx';
import { Card, Empty, Facts, View } from '../parts/view.tsx';
import { ActionButtons, useActions } from './actions.tsx';
import { INCIDENTS } from './filter.ts';

type Entry = IncidentDetail['history'][number];

const EVENTS: Record<Entry['event'], [string, Tone]> = {
  opened: ['Opened', 'bad'],
  replayed: ['Replayed', 'busy'],
  replay_failed: ['The replay failed', 'bad'],
  resolved: ['Resolved by a receipt', 'good'],
  discarded: ['Discarded', 'plain'],
  reopened: ['Reopened', 'warn'],
};

function stepOf({ event, time, actor, note }: Entry): Step {
  const [text, tone] = EVENTS[event] ?? [event, 'plain'];
  return { time, tone, text: actor ? `${text} by ${actor}` : text, detail: note };
}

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
  return <Loaded reading={detail}>{(whole) => <IncidentCards {...whole} {...incident} />}</Loaded>;
}

function IncidentCards(incident: IncidentDetail): ReactNode {
  const { subject, messageId, body, bodyEncoding } = incident;
  const facts = {
    Status: <Badge word={incident.status} />,
    Order: subject && <OrderLink orderId={subject} />,
    Subscriber: incident.subscriber,
    Reason: incident.reason,
    'Error code': <code>{incident.errorCode}</code>,
    'Failed runs': incident.attempts,
    Replays: incident.replayable ? incident.replays : 'impossible: no message id or subscriber',
    Message: messageId && <code>{messageId}</code>,
  };
  return (
    <>
      <Card title="Error">
        <Verbatim text={incident.error} />
      </Card>
      <div className="columns">
        <Card title="History">
          <Timeline steps={incident.history.map(stepOf)} />
        </Card>
        <Card title="Details">
          <Facts facts={facts} />
        </Card>
        <Card title={bodyEncoding === 'utf8' ? 'Body' : 'Body, in base64: it is not UTF-8'}>
          <Verbatim text={body} />
        </Card>
        <Card title="Headers">
          <Verbatim text={JSON.stringify(incident.headers, null, 2)} />
        </Card>
      </div>
    </>
  );
}
