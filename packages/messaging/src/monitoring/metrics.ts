import { Counter, Gauge, Histogram, type Registry } from 'prom-client';

type Sample = [labels: Record<string, string>, value: number];

/** A gauge that is read at scrape time. One that can't be read is left out, rather than stale. */
class SampledGauge {
  readonly #readers: (() => Promise<Sample[]>)[] = [];

  constructor(registry: Registry, name: string, help: string, labelNames: string[]) {
    const gauge: Gauge = new Gauge({
      name,
      help,
      labelNames,
      registers: [registry],
      collect: async () => {
        const samples = await Promise.all(this.#readers.map((read) => read().catch(() => [])));
        gauge.reset();
        for (const [labels, value] of samples.flat()) gauge.set(labels, value);
      },
    });
  }

  sample(read: () => Promise<Sample[]>): void {
    this.#readers.push(read);
  }
}

const BUCKETS = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60, 300];

/** A label's values are names of tables, queues or subscribers, or come from a fixed list. */
export class Metrics {
  readonly confirmSeconds: Histogram;
  readonly endToEndSeconds: Histogram;
  readonly scheduleLagSeconds: Histogram;
  readonly externalCallSeconds: Histogram;
  readonly scheduled: Counter;
  readonly resends: Counter;
  readonly deliveries: Counter;
  readonly deadLetters: Counter;
  readonly outboxMessages: SampledGauge;
  readonly outboxHeld: SampledGauge;
  readonly outboxOldestSeconds: SampledGauge;
  readonly openIncidents: SampledGauge;
  readonly queueMessages: SampledGauge;

  constructor(registry: Registry) {
    const registers = [registry];
    const counter = (name: string, help: string, labelNames: string[]): Counter =>
      new Counter({ name: `waybill_${name}_total`, help, labelNames, registers });
    const histogram = (name: string, help: string, labelNames: string[]): Histogram =>
      new Histogram({ name: `waybill_${name}`, help, labelNames, buckets: BUCKETS, registers });
    const gauge = (name: string, help: string, labelNames: string[]): SampledGauge =>
      new SampledGauge(registry, `waybill_${name}`, help, labelNames);

    this.confirmSeconds = histogram('confirm_seconds', 'From a publish to its confirms', ['table']);
    this.endToEndSeconds = histogram('end_to_end_seconds', 'From storing to completion', ['table']);
    this.scheduleLagSeconds = histogram('schedule_lag_seconds', 'From due to sent', ['table']);
    this.externalCallSeconds = histogram('external_call_seconds', 'Runs of subscribeExternal', [
      'subscriber',
      'outcome',
    ]);
    this.scheduled = counter('scheduled', 'Messages added with a delay or a time', ['table']);
    this.resends = counter('resends', 'Messages sent again for want of a receipt', ['subscriber']);
    this.deliveries = counter('deliveries', 'Deliveries, by outcome', ['subscriber', 'outcome']);
    this.deadLetters = counter('dead_letters', 'Dead letters taken', ['subscriber']);
    this.outboxMessages = gauge('outbox_messages', 'Unfinished messages', ['table', 'status']);
    this.outboxHeld = gauge('outbox_held', 'Messages that wait for an earlier one', ['table']);
    this.outboxOldestSeconds = gauge('outbox_oldest_seconds', 'Oldest one on its way', ['table']);
    this.openIncidents = gauge('open_incidents', 'Incidents that wait for a person', [
      'subscriber',
    ]);
    this.queueMessages = gauge('queue_messages', 'Messages ready in a queue', ['queue']);
  }
}
