import type { Incident } from '@waybill/messaging';
import { type ReactNode, useState } from 'react';
import { counted } from '../words.ts';

/** The reasons for which a replay works only with force, and what that risks. */
const RISKS = new Map<string, (messages: string) => string>([
  [
    'too_old',
    (messages) =>
      `The inbox no longer remembers ${messages} of this age, so one that was handled before would take effect twice.`,
  ],
  [
    'follows_discarded',
    (messages) => `It lets ${messages} take effect although an earlier one was discarded.`,
  ],
]);

interface Force {
  force: true | undefined;
  /** Whether its replay can work, as the checkbox stands. */
  canReplay(incident: Incident): boolean;
  /** Absent if none of the incidents needs force. */
  checkbox: ReactNode;
}

export function useForce(incidents: Incident[]): Force {
  const [isForced, setForced] = useState(false);
  const risks = [...RISKS].flatMap(([reason, risk]) => {
    const { length } = incidents.filter((one) => one.replayable && one.reason === reason);
    return length > 0 ? risk(counted(length, 'message')) : [];
  });
  return {
    force: isForced || undefined,
    canReplay: ({ replayable, reason }) => replayable && (isForced || !RISKS.has(reason)),
    checkbox: risks.length > 0 && (
      <label className="notice warn check">
        <input type="checkbox" checked={isForced} onChange={() => setForced(!isForced)} />
        Force it. {risks.join(' ')}
      </label>
    ),
  };
}
