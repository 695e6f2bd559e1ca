import { useMutation, useQuery } from '@tanstack/react-query';
import type { IncidentAction } from '@waybill/messaging';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { call, withQuery } from '../api/call.ts';
import { Field, type Fields, Form } from '../parts/form.tsx';
import { Failure } from '../parts/loaded.tsx';
import { capitalized, counted, number } from '../words.ts';
import { ACTS_ON, type Filter, INCIDENTS } from './filter.ts';

export interface Plan {
  action: IncidentAction;
  filter: Filter;
  /** Whether it concerns messages that are older than their inbox remembers. */
  tooOld: boolean;
}

const MEANING: Record<IncidentAction, string> = {
  replay: 'Each message goes to its failed subscriber again. A receipt resolves the incident.',
  discard: 'Nobody waits for these messages any more. A discard can be undone by reopening.',
  reopen: 'Each incident is open again, and can then be replayed.',
};

const DONE = { replay: 'Replaying', discard: 'Discarded', reopen: 'Reopened' };

function outcomeOf(action: IncidentAction, affected: number, count: number): string {
  const done = `${DONE[action]} ${counted(affected, 'incident')}.`;
  if (affected === count) return done;
  const why = action === 'replay' ? ', or no message id or known subscriber' : '';
  return `${done} ${number(count - affected)} had another status by now${why}.`;
}

interface Props {
  plan: Plan;
  onDone: (outcome: string) => void;
  onClose: () => void;
}

export function ActionDialog({ plan, onDone, onClose }: Props): ReactNode {
  const { action, tooOld } = plan;
  const filter = { ...plan.filter, status: ACTS_ON[action] };
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);

  // Counted once, and sent along as the limit: no more are touched than the person agreed to.
  const counting = useQuery({
    queryKey: ['count', titleId],
    queryFn: () => call<{ count: number }>('GET', withQuery(`${INCIDENTS}/count`, filter)),
    staleTime: 'static',
    gcTime: 0,
  });
  const count = counting.data?.count;
  const acting = useMutation({
    mutationFn: ({ note, actor = 'console', force }: Fields) => {
      const body = { ...filter, limit: count, note, actor, force: force ? true : undefined };
      return call<{ affected: number }>('POST', `${INCIDENTS}/${action}`, body);
    },
    onSuccess({ affected }) {
      onDone(outcomeOf(action, affected, count ?? 0));
      dialog.current?.close();
    },
  });

  const title = `${capitalized(action)} ${count === undefined ? '…' : counted(count, 'incident')}`;
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose}>
      <Form className="stack" onFields={(fields) => acting.mutate(fields)}>
        <h2 id={titleId}>{title}?</h2>
        <p className="muted">{MEANING[action]}</p>
        <Field
          label={action === 'discard' ? 'Note: why?' : 'Note (optional)'}
          name="note"
          required={action === 'discard'}
          maxLength={2000}
        />
        <Field label="Your name (optional)" name="actor" autoComplete="name" maxLength={255} />
        {action === 'replay' && tooOld && (
          <label className="notice warn check">
            <input type="checkbox" name="force" />
            Force it. The inbox no longer remembers messages this old, so one that was handled
            before would take effect twice.
          </label>
        )}
        <Failure error={counting.error ?? acting.error} />
        <div className="buttons">
          <button type="submit" className="primary" disabled={!count || acting.isPending}>
            {acting.isPending ? 'Working…' : title}
          </button>
          <button type="button" onClick={() => dialog.current?.close()}>
            {acting.isPending ? 'Hide' : 'Cancel'}
          </button>
        </div>
      </Form>
    </dialog>
  );
}
