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

export interface Filter {
  ids?: number[];
  status?: string;
  subscriber?: string;
  reason?: string;
  errorCode?: string;
  subject?: string;
  since?: string;
  until?: string;
}

/** An address with no status shows the open incidents; `all` shows any. */
export function filterOf(fields: Fields): Filter {
  const { status = 'open', subscriber, reason, errorCode, subject, since, until } = fields;
  const rest = { subscriber, reason, errorCode, subject, since, until };
  return { status: status === 'all' ? undefined : status, ...rest };
}

export function addressOf(filter: Filter): string {
  const status = filter.status ?? 'all';
  return withQuery('/incidents', { ...filter, status: status === 'open' ? undefined : status });
}

export function actionsFor(status: string | undefined): IncidentAction[] {
  return (Object.keys(ACTS_ON) as IncidentAction[]).filter((action) => ACTS_ON[action] === status);
}
