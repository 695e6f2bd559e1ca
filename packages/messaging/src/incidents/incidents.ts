import type { Kysely } from 'kysely';
import { logAlerts, type SendAlert } from '../alert.ts';
import { Catalogue } from '../catalogue.ts';
import { defaults } from '../defaults.ts';
import type { Message } from '../define-message.ts';
import { migrate } from '../mysql/migrate.ts';
import { ownTables } from '../mysql/own-tables.ts';
import type { Page, PageRequest } from '../page.ts';
import type { Broker } from '../rabbitmq/broker.ts';
import { RabbitMq } from '../rabbitmq/rabbitmq.ts';
import { queuesOf, workerReceiptQueue } from '../rabbitmq/topology.ts';
import { act } from './act.ts';
import { type Background, startBackground } from './background.ts';
import type {
  Incident,
  IncidentAction,
  IncidentActionOptions,
  IncidentDetail,
  IncidentFilter,
  IncidentGroup,
} from './model.ts';
import { countIncidents, listIncidents, readIncident, summarize } from './queries.ts';
import { migrations } from './tables.ts';
import { SET_ASIDE } from './take-dead-letters.ts';
import type { Worker } from './worker.ts';

export interface IncidentsOptions<DB> {
  db: Kysely<DB>;
  broker: Broker;
  /** Every message of the virtual host, since all of them share one dead-letter queue. */
  messages: readonly Message[];
  /** By default an alert is logged. */
  alert?: SendAlert;
  /** When alerts, announcements and replays are looked for. Default every 5 seconds. */
  sweepCron?: string;
  /** How long a replay's receipt may take. Default 30000. */
  receiptTimeoutMs?: number;
  /** How long resolved and discarded incidents are kept. Default 90 days. */
  incidentRetentionSeconds?: number;
  /** Default every minute. */
  cleanupCron?: string;
}

/** Gives each dead letter one more run, and then puts it before a person. */
export interface Incidents {
  list(request: IncidentFilter & PageRequest): Promise<Page<Incident>>;
  count(filter: IncidentFilter): Promise<number>;
  get(id: number): Promise<IncidentDetail | undefined>;
  /** The open incidents, by subscriber and cause. */
  summary(): Promise<IncidentGroup[]>;
  /** Acts on each match whose status allows it, and answers how many those were. */
  act(
    action: IncidentAction,
    filter: IncidentFilter,
    options?: IncidentActionOptions,
  ): Promise<number>;
  /** Migrates the incident tables and starts consuming. */
  start(): Promise<void>;
  close(): Promise<void>;
}

export function createIncidents<DB>(options: IncidentsOptions<DB>): Incidents {
  const broker = RabbitMq.of(options.broker);
  const {
    messages,
    sweepCron = defaults.sweepCron,
    cleanupCron = defaults.cleanupCron,
    receiptTimeoutMs = defaults.receiptTimeoutMs,
    incidentRetentionSeconds = defaults.incidentRetentionSeconds,
    alert = logAlerts(broker.logger),
  } = options;
  const worker: Worker = {
    db: ownTables(options.db),
    broker,
    catalogue: new Catalogue(messages),
    receiptTimeoutMs,
  };
  const { db } = worker;
  let background: Background | undefined;
  broker.use([...messages.flatMap(queuesOf), workerReceiptQueue(messages), SET_ASIDE]);

  return {
    list: (request) => listIncidents(db, request),
    count: (filter) => countIncidents(db, filter),
    get: (id) => readIncident(db, id),
    summary: () => summarize(db),
    act: (action, filter, how) => act(db, action, filter, how).finally(() => background?.sendNow()),

    async start() {
      await migrate(db, 'incident', migrations);
      background ??= startBackground(worker, {
        sweepCron,
        cleanupCron,
        incidentRetentionSeconds,
        alert,
      });
    },

    async close() {
      await background?.close();
    },
  };
}
