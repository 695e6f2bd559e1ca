import type { ReactNode } from 'react';
import type { Reading } from '../api/reading.ts';
import { clock } from '../words.ts';
import { Alert } from './failure.tsx';
import { withLabels } from './labels.ts';

interface Props<Answer> {
  reading: Reading<Answer>;
  /** Shown for a 404. */
  missing?: ReactNode;
  children: (answer: Answer) => ReactNode;
}

/** Shows an answer. One that is no longer current stays, but in grey and with its time. */
export function Loaded<Answer>({ reading, missing, children }: Props<Answer>): ReactNode {
  const { last, time, current, failure } = reading;
  const cause = failure ? withLabels(failure) : 'no newer answer has come';
  if (last === undefined) {
    if (failure) return <Alert>Can't load this: {cause}.</Alert>;
    return (
      <p className="empty muted" aria-busy="true">
        Loading…
      </p>
    );
  }

  const isOld = current === undefined;
  return (
    <>
      {isOld && (
        <Alert>
          <strong>This is old:</strong> {cause}. It is shown as it was at {clock(time)}.
        </Alert>
      )}
      <div className={isOld ? 'contents old' : 'contents'}>
        {last === null
          ? (missing ?? <Alert>The service has no such route.</Alert>)
          : children(last)}
      </div>
    </>
  );
}
