import type { Kysely } from 'kysely';
import type { Catalogue } from '../catalogue.ts';
import type { RabbitMq } from '../rabbitmq/rabbitmq.ts';
import type { IncidentTables } from './tables.ts';

export type Db = Kysely<IncidentTables>;

/** What all parts of the DLQ worker share. */
export interface Worker {
  db: Db;
  broker: RabbitMq;
  catalogue: Catalogue;
  receiptTimeoutMs: number;
}
