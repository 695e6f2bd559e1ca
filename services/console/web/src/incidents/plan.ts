import type { Incident, IncidentAction } from '@waybill/messaging';
import { call, listAll } from '../api/call.ts';
import { ACTS_ON, type Filter, INCIDENTS } from './filter.ts';

/** So many ids fit in an address, and are acted on long before a request times out. */
const IDS_AT_ONCE = 500;

/** What a person proposes to do. */
export interface Plan {
  action: IncidentAction;
  filter: Filter;
  onDone?: () => void;
}

/** The incidents that the plan concerns just now, oldest first. */
export async function findTargets({ action, filter }: Plan): Promise<Incident[]> {
  const lists = [];
  for (const ids of filter.ids ? inBatches(filter.ids) : [undefined])
    lists.push(await listAll<Incident>(INCIDENTS, { ...filter, ids, status: ACTS_ON[action] }));
  return lists.flat().sort((one, other) => one.id - other.id);
}

/**
 * Acts on these incidents by id, so none that arrived or came back since they were counted is
 * touched. The filter goes along to spare those whose cause has changed. Answers how many it changed.
 */
export async function carryOut(
  { action, filter }: Plan,
  targets: Incident[],
  options: object,
): Promise<number> {
  let changed = 0;
  for (const ids of inBatches(targets.map(({ id }) => id))) {
    const body = { ...filter, ids, ...options };
    changed += (await call<{ affected: number }>('POST', `${INCIDENTS}/${action}`, body)).affected;
  }
  return changed;
}

function* inBatches(ids: number[]): Iterable<number[]> {
  for (let from = 0; from < ids.length; from += IDS_AT_ONCE)
    yield ids.slice(from, from + IDS_AT_ONCE);
}
