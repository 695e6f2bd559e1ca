import type { ReactNode } from 'react';
import { call, hasStatus } from '../api/call.ts';
import { useAction } from '../parts/action.ts';
import { Dialog } from '../parts/dialog.tsx';
import { listed } from '../words.ts';
import type { DialogProps } from './subscriber.ts';

/** It is retired already, perhaps by a try whose answer was lost. */
function ignoreMissing(error: unknown): void {
  if (!hasStatus(error, 404)) throw error;
}

export function RetireDialog({ subscriber: { name, queues }, onClose }: DialogProps): ReactNode {
  const registrations = queues.filter(({ registered }) => registered);
  const retiring = useAction(`Retire ${name}`, () =>
    Promise.all(
      registrations.map(({ sender, type }) => {
        const which = [type, name].map(encodeURIComponent).join('/');
        return call('DELETE', `/${sender}/admin/messages/subscribers/${which}`).catch(
          ignoreMissing,
        );
      }),
    ),
  );
  return (
    <Dialog title={`Retire ${name}?`} action={retiring} confirm="Retire" onClose={onClose}>
      <p className="muted">
        It is no longer awaited for {listed(registrations.map(({ type }) => type))}, not even for
        messages that are on their way. Stop it first, or it registers again.
      </p>
    </Dialog>
  );
}
