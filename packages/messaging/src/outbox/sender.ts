import type { Kysely } from 'kysely';
import type { Catalogue } from '../catalogue.ts';
import type { RabbitMq } from '../rabbitmq/rabbitmq.ts';
import type { OutboxTables } from './tables.ts';

/** What all parts of one outbox share. */
export interface Sender {
  db: Kysely<OutboxTables>;
  table: string;
  broker: RabbitMq;
  catalogue: Catalogue;
  receiptTimeoutMs: number;
  maxResends: number;
}
