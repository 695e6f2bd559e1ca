import type { IncidentAction, IncidentStatus } from '@waybill/messaging';
import { withQuery } from '../api/call.ts';
import type { Fields } from '../parts/form.tsx';

export const INCIDENTS = '/dlq-worker/admin/incidents';

/** The status in which each action applies. */
export const ACTS_ON: Record<IncidentAction, IncidentStatus> = {
  replay: 'open',
  discard: 'open',
  reopen: 'discarded',
};

/** The fields of the filter that are typed as they are. */
export const TEXT_FIELDS = ['subscriber', 'reason', 'errorCode', 'subject', 'text'] as const;
const FIELDS = [...TEXT_FIELDS, 'since', 'until'] as const;

export interface Filter extends Partial<Record<(typeof FIELDS)[number], string>> {
  ids?: number[];
  status?: string;
}

/** An address with no status shows the open incidents; `all` shows any. */
export function filterOf({ status = 'open', ...fields }: Fields): Filter {
  const rest = Object.fromEntries(FIELDS.map((name) => [name, fields[name]]));
  return { status: status === 'all' ? undefined : status, ...rest };
}

export function addressOf(filter: Filter): string {
  const status = filter.status ?? 'all';
  return withQuery('/incidents', { ...filter, status: status === 'open' ? undefined : status });
}

export function actionsFor(status: string | undefined): IncidentAction[] {
  return (Object.keys(ACTS_ON) as IncidentAction[]).filter((action) => ACTS_ON[action] === status);
}
