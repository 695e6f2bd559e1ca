import type { IncidentDetail } from '@waybill/messaging';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useLive } from '../api/cache.ts';
import { OrderLink } from '../orders/order-link.tsx';
import { Badge, type Tone } from '../parts/badge.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { type Step, Timeline } from '../parts/timeline.tsx';
import { Card, Empty, Facts, View } from '../parts/view.tsx';
import { number } from '../words.ts';
import { ActionButtons, useActions } from './actions.tsx';
import { INCIDENTS } from './filter.ts';

/** A dead letter can be of any size. */
const MAX_SHOWN_LENGTH = 50_000;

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

export function IncidentPage({ id }: { id: string }): ReactNode {
  const incident = useLive<IncidentDetail>(`${INCIDENTS}/${encodeURIComponent(id)}`);
  const { propose, dialog } = useActions();
  const { data } = incident;
  const buttons = data && (
    <ActionButtons
      status={data.status}
      filter={{ ids: [data.id] }}
      tooOld={data.reason === 'too_old'}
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
      <Loaded query={incident} missing={missing}>
        {(found) => <IncidentCards {...found} />}
      </Loaded>
      {dialog}
    </View>
  );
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

function Verbatim({ text }: { text: string }): ReactNode {
  const more = text.length - MAX_SHOWN_LENGTH;
  return (
    <>
      <pre className="padded">{text.slice(0, MAX_SHOWN_LENGTH)}</pre>
      {more > 0 && <p className="padded muted">{number(more)} more characters are in the API.</p>}
    </>
  );
}
