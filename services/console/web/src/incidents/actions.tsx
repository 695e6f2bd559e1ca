import type { IncidentAction } from '@waybill/messaging';
import { type ReactNode, useState } from 'react';
import { capitalized } from '../words.ts';
import { ActionDialog } from './action-dialog.tsx';
import { actionsFor } from './filter.ts';
import type { Plan } from './plan.ts';

export type Propose = (plan: Plan) => void;

/** The dialog belongs to the page, since the row that opened it may go at any refresh. */
export function useActions(): { propose: Propose; dialog: ReactNode } {
  const [plan, propose] = useState<Plan>();
  const dialog = plan && <ActionDialog plan={plan} onClose={() => propose(undefined)} />;
  return { propose, dialog };
}

interface Props extends Omit<Plan, 'action'> {
  status: string | undefined;
  canReplay: boolean;
  /** Follows the verb on each button. */
  suffix?: string;
  propose: Propose;
}

export function ActionButtons({ status, canReplay, suffix, propose, ...plan }: Props): ReactNode {
  const actions = actionsFor(status).filter((action) => canReplay || action !== 'replay');
  const button = (action: IncidentAction): ReactNode => (
    <button
      key={action}
      type="button"
      className={action === 'discard' ? undefined : 'accent'}
      onClick={() => propose({ action, ...plan })}
    >
      {capitalized(action)} {suffix}
    </button>
  );
  return <div className="buttons">{actions.map(button)}</div>;
}
