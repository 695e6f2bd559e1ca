import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Overview } from '#overview';
import { Badge, type Tone } from '../parts/badge.tsx';
import { duration, number } from '../words.ts';
import { isStuck } from './findings.ts';

interface Props {
  overview: Overview;
  completed: number | undefined;
}

export function Pipeline({ overview, completed }: Props): ReactNode {
  const { mode, outbox, callback, subscribers, services, deadLetters, incidents } = overview;
  const waiting = isStuck(overview) ? 'bad' : 'busy';
  return (
    <ol className="pipeline padded">
      <li className="outbox">
        {(mode !== 'callback' || outbox?.onTheirWay !== 0) && (
          <Stage name="Outbox" count={outbox?.onTheirWay} unit="on the way" tone={waiting}>
            {outbox && `${number(outbox.pending)} not yet confirmed`}
            <br />
            {outbox?.onTheirWay ? `the oldest is ${duration(outbox.oldestMs)} old` : null}
          </Stage>
        )}
        {callback && (
          <Stage
            name="Callback mode"
            count={callback.chased?.count}
            unit="lack a receipt"
            tone={waiting}
          >
            {callback.unchecked !== undefined &&
              `${number(callback.unchecked)} await the reconciler`}
          </Stage>
        )}
      </li>
      <li className="queues" data-way="publish">
        {subscribers.map(({ queue, queued }) => (
          <Stage key={queue} name={queue} count={queued} unit="queued" tone={waiting} />
        ))}
      </li>
      <li className="subscribers" data-way="deliver">
        {subscribers.map(({ name }) => (
          <div key={name} className="stage">
            <h3>{name}</h3>
            <p>
              <Badge word={services.find((one) => one.name === name)?.state ?? 'unknown'} />
            </p>
          </div>
        ))}
      </li>
      <li className="completed" data-way="receipts">
        {mode === 'callback' ? (
          <div className="stage">
            <h3>Completed</h3>
            <p>not shown in callback mode</p>
          </div>
        ) : (
          <Stage name="Completed" count={completed} unit="in 2 minutes" tone="good">
            handled by every subscriber
          </Stage>
        )}
      </li>
      <li className="retries" data-way="if a handler fails">
        {subscribers.map(({ name, retrying }) => (
          <Stage key={name} name={`${name} retries`} count={retrying} unit="waiting" tone="warn" />
        ))}
      </li>
      <li className="dead-letters" data-way="no tries left">
        <Stage name="Dead letters" count={deadLetters} unit="queued" tone="warn">
          each gets one more run
        </Stage>
      </li>
      <li className="incidents" data-way="fails again">
        <Stage name="Incidents" count={incidents?.open} unit="open" tone="bad">
          <Link href="/incidents">Replay or discard</Link>
        </Stage>
      </li>
    </ol>
  );
}

interface StageProps {
  name: string;
  count: number | undefined;
  unit: string;
  /** While it holds anything. */
  tone: Tone;
  children?: ReactNode;
}

function Stage({ name, count, unit, tone, children }: StageProps): ReactNode {
  return (
    <div className={`stage ${count ? tone : ''}`}>
      <h3>{name}</h3>
      <p>
        <strong>{count === undefined ? '?' : number(count)}</strong>{' '}
        {count === undefined ? 'unknown' : unit}
      </p>
      {children && <p>{children}</p>}
    </div>
  );
}
