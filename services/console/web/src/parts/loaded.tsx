import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { clock } from '../words.ts';

export function Failure({ error }: { error: Error | null }): ReactNode {
  return (
    error && (
      <p role="alert" className="notice bad">
        {error.message}
      </p>
    )
  );
}

interface Props<Answer> {
  query: UseQueryResult<Answer | null>;
  /** Shown for a 404. */
  missing?: ReactNode;
  children: (answer: Answer) => ReactNode;
}

/** Shows an answer. When asking again fails, it keeps the last one and says how old that is. */
export function Loaded<Answer>({ query, missing, children }: Props<Answer>): ReactNode {
  const { data, error, dataUpdatedAt, errorUpdatedAt } = query;
  // A query with no answer forgets its error at each new try, and the notice would flicker.
  const lastError = useRef(error);
  if (error) lastError.current = error;
  const failure = errorUpdatedAt > dataUpdatedAt ? lastError.current : null;

  if (data === undefined && !failure) return <p className="empty muted">Loading…</p>;
  return (
    <>
      {failure && (
        <p role="alert" className="notice bad">
          Can't load this: {failure.message}.
          {data !== undefined && ` It is shown as it was at ${clock(dataUpdatedAt)}.`}
        </p>
      )}
      {data === null ? missing : data !== undefined && children(data)}
    </>
  );
}
