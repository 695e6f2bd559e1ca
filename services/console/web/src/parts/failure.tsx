import { type ReactNode, useId } from 'react';
import { SESSION } from '../api/cache.ts';
import { CallFailed, call, hasStatus } from '../api/call.ts';
import { useOnce } from '../api/reading.ts';
import { withLabels } from './labels.ts';

export function Alert({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="alert" className="notice bad">
      {children}
    </p>
  );
}

/** Why an action failed. */
export function Failure({ error, prefix = '' }: { error: Error; prefix?: string }): ReactNode {
  const text = prefix + withLabels(error);
  const isOutage = error instanceof CallFailed && hasStatus(error, undefined, 502, 503, 504);
  return isOutage ? <Outage path={error.path} text={text} /> : <Alert>{text}</Alert>;
}

/** It is an alert only while the service is away. What the try has left in doubt stays true. */
function Outage({ path, text }: { path: string; text: string }): ReactNode {
  const [, service] = path.split('/');
  const probe = path === SESSION ? SESSION : `/${service}/readyz`;
  // A service that has no such route is back if it says so.
  const isBack = useOnce(useId(), () => call('GET', probe)).last !== undefined;
  const doubt = 'That try may or may not have taken effect, and is safe to repeat.';
  if (!isBack) return <Alert>{`${text}. ${doubt}`}</Alert>;
  return <p className="notice plain">{`${text}. It answers again now. ${doubt}`}</p>;
}
