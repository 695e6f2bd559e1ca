import type { Incident, IncidentAction } from '@waybill/messaging';
import { type ReactNode, useId } from 'react';
import { useOnce } from '../api/reading.ts';
import { useAction } from '../parts/action.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Field, type Fields } from '../parts/form.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { useToast } from '../parts/toast.tsx';
import { capitalized, counted, number } from '../words.ts';
import { carryOut, findTargets, type Plan } from './plan.ts';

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
  const targets = found.last?.filter(({ replayable }) => replayable || action !== 'replay') ?? [];
  const name = `${capitalized(action)} ${found.last ? counted(targets.length, 'incident') : '…'}`;
  const acting = useAction(
    name,
    ({ note, actor = 'console', force }: Fields) =>
      carryOut(plan, targets, { note, actor, force: force ? true : undefined }),
    (changed) => {
      toast.show(name, outcomeOf(action, changed, targets.length));
      plan.onDone?.();
    },
  );

  const confirm = targets.length > 0 ? name : undefined;
  const needsNote = action === 'discard';
  return (
    <Dialog title={`${name}?`} action={acting} confirm={confirm} onClose={onClose}>
      <p className="muted">{MEANING[action]}</p>
      <Field
        name="note"
        hint={needsNote ? 'why?' : 'optional'}
        required={needsNote}
        maxLength={2000}
      />
      <Field name="actor" hint="optional" autoComplete="name" maxLength={255} />
      <Loaded reading={found}>
        {(all) =>
          action === 'replay' && (
            <ReplayLimits targets={targets} left={all.length - targets.length} />
          )
        }
      </Loaded>
    </Dialog>
  );
}

function ReplayLimits({ targets, left }: { targets: Incident[]; left: number }): ReactNode {
  const countOf = (reason: string): number => targets.filter((one) => one.reason === reason).length;
  const [invalid, tooOld] = [countOf('invalid_message'), countOf('too_old')];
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
          changed.
        </p>
      )}
      {tooOld > 0 && (
        <label className="notice warn check">
          <input type="checkbox" name="force" required={tooOld === targets.length} />
          Force it. The inbox no longer remembers {counted(tooOld, 'message')} of this age, so one
          that was handled before would take effect twice.
        </label>
      )}
    </>
  );
}
