import type { IncidentAction } from '@waybill/messaging';
import { type ReactNode, useState } from 'react';
import { capitalized } from '../words.ts';
import { ActionDialog, type Plan } from './action-dialog.tsx';
import { actionsFor } from './filter.ts';

export type Propose = (plan: Plan) => void;

/** The dialog belongs to the page, since the row that opened it may go at any refresh. */
export function useActions(): { propose: Propose; dialog: ReactNode } {
  const [plan, propose] = useState<Plan>();
  const [outcome, setOutcome] = useState('');
  const dialog = (
    <>
      <div role="status" className="toast">
        {outcome && (
          <p className="notice busy">
            {outcome}
            <button type="button" onClick={() => setOutcome('')}>
              Dismiss
            </button>
          </p>
        )}
      </div>
      {plan && <ActionDialog plan={plan} onDone={setOutcome} onClose={() => propose(undefined)} />}
    </>
  );
  return { propose, dialog };
}

interface Props extends Omit<Plan, 'action'> {
  status: string | undefined;
  /** Follows the verb on each button. */
  suffix?: string;
  propose: Propose;
}

export function ActionButtons({ status, suffix, propose, ...target }: Props): ReactNode {
  const button = (action: IncidentAction): ReactNode => (
    <button
      key={action}
      type="button"
      className={action === 'discard' ? undefined : 'accent'}
      onClick={() => propose({ action, ...target })}
    >
      {capitalized(action)} {suffix}
    </button>
  );
  return <div className="buttons">{actionsFor(status).map(button)}</div>;
}
