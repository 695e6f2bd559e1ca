import type { Incident, IncidentAction } from '@waybill/messaging';
import { type ReactNode, useId } from 'react';
import { useOnce } from '../api/reading.ts';
import { useAction } from '../parts/action.ts';
import { Dialog } from '../parts/dialog.tsx';
import type { Fields } from '../parts/form.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { useToast } from '../parts/toast.tsx';
import { capitalized, counted, number } from '../words.ts';
import { useForce } from './force.tsx';
import { carryOut, findTargets, type Plan } from './plan.ts';
import { Signature, signatureOf } from './signature.tsx';

const MEANING: Record<IncidentAction, string> = {
  replay: 'Each message goes to its failed subscriber again. A receipt resolves the incident.',
  discard: 'Nobody waits for these messages any more. A discard can be undone by reopening.',
  reopen: 'Each incident is open again, and can then be replayed.',
};

const DONE = { replay: 'Replaying', discard: 'Discarded', reopen: 'Reopened' };

function outcomeOf(action: IncidentAction, changed: number, count: number): string {
  const done = `${DONE[action]} ${counted(changed, 'incident')}.`;
  return changed === count ? done : `${done} ${number(count - changed)} had changed by now.`;
}

export function ActionDialog({ plan, onClose }: { plan: Plan; onClose: () => void }): ReactNode {
  const { action } = plan;
  const toast = useToast();
  const found = useOnce(useId(), () => findTargets(plan));
  const { force, canReplay, checkbox } = useForce(action === 'replay' ? (found.last ?? []) : []);
  const targets = found.last?.filter((one) => action !== 'replay' || canReplay(one)) ?? [];
  const name = `${capitalized(action)} ${found.last ? counted(targets.length, 'incident') : '…'}`;
  const acting = useAction(
    name,
    (fields: Fields) => carryOut(plan, targets, { ...signatureOf(fields), force }),
    (changed) => {
      toast.show(name, outcomeOf(action, changed, targets.length));
      plan.onDone?.();
    },
  );

  const confirm = targets.length > 0 ? name : undefined;
  return (
    <Dialog title={`${name}?`} action={acting} confirm={confirm} onClose={onClose}>
      <p className="muted">{MEANING[action]}</p>
      <Signature needsNote={action === 'discard'} />
      <Loaded reading={found}>
        {(all) => action === 'replay' && <ReplayLimits found={all} />}
      </Loaded>
      {checkbox}
    </Dialog>
  );
}

function ReplayLimits({ found }: { found: Incident[] }): ReactNode {
  const left = found.filter(({ replayable }) => !replayable).length;
  const invalid = found.filter((one) => one.replayable && one.reason === 'invalid_message').length;
  return (
    <>
      {left > 0 && (
        <p className="notice plain">
          {number(left)} more can't be replayed, for want of a message id or a known subscriber.
        </p>
      )}
      {invalid > 0 && (
        <p className="notice warn">
          {counted(invalid, 'message')} will be refused again, unless the subscriber's schema has
          changed. A body can be edited on its incident's page.
        </p>
      )}
    </>
  );
}
