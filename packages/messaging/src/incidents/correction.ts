import { readPayload } from '../messages/payload.ts';
import type { IncidentFilter } from './model.ts';
import { listIncidents } from './store/reports.ts';
import type { Worker } from './worker.ts';

/** As much as an outbox accepts. */
const MAX_BODY_BYTES = 256 * 1024;

/** A corrected body that is not sent. `problem` names the field. */
export class BadCorrection extends TypeError {
  readonly problem: string;

  constructor(problem: string) {
    super(`incidents.act: body is refused: ${problem}`);
    this.problem = problem;
  }
}

/** The bytes of a corrected body, checked against the incident's schema if the worker has that. */
export async function readCorrection(
  { db, catalogue }: Worker,
  { ids }: IncidentFilter,
  text: string,
): Promise<Buffer> {
  const body = Buffer.from(text);
  if (body.length > MAX_BODY_BYTES) throw new BadCorrection(`it is over ${MAX_BODY_BYTES} bytes`);
  const [incident] = (await listIncidents(db, { ids, limit: 1 })).items;
  const message = catalogue.messageOf(incident?.type ?? undefined);
  const read = message && readPayload(message.schema, body);
  if (read && 'problem' in read) throw new BadCorrection(read.problem);
  return body;
}
