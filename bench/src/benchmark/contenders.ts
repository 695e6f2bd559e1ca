import { SERVICES, type Servers, type Settings, Stack } from '@waybill/infra';

/** A contender that is up, on empty tables and queues. */
export interface Running extends AsyncDisposable {
  stack: Stack;
  query<Row>(owner: string, sql: string): Promise<Row[]>;
  /** Finds a row in the order database while any order is not marked as done. */
  unmarked: string;
  /** Adds a column for the moment of each dispatch, which `seenMs` reads. */
  stampDispatches: string;
  seenMs: string;
  pids(): Promise<Record<string, number[]>>;
}

export type Contender = (servers: Servers) => Promise<Running>;

/** The programs of a baseline, by the service that each stands for. */
export const BASELINE = { order: 'order.ts', dispatch: 'subscriber.ts', points: 'subscriber.ts' };

export const waybill: Contender = (servers) =>
  onMysql(servers, {}, 'select 1 from order_info_message where status < 2 limit 1', (stack) =>
    SERVICES.map((name) => stack.start(name)),
  );

export const plain: Contender = (servers) =>
  onMysql(servers, {}, 'select 1 from order_info_message where status = 0 limit 1', (stack) =>
    Object.entries(BASELINE).map(([name, script]) =>
      stack.start(name, { args: [`bench/src/plain/${script}`, name] }),
    ),
  );

async function onMysql(
  servers: Servers,
  settings: Settings,
  unmarked: string,
  start: (stack: Stack) => Promise<unknown>[],
): Promise<Running> {
  const stack = await new Stack(servers, settings).open();
  await Promise.all(start(stack));
  return {
    stack,
    query: (owner, sql) => stack.query(owner, sql),
    unmarked,
    stampDispatches: 'alter table dispatch add seen timestamp(6) default now(6)',
    seenMs: 'unix_timestamp(seen) * 1000',
    pids: async () => ({ ...pidsOf(stack, servers), database: [servers.mysql.child.pid] }),
    [Symbol.asyncDispose]: () => stack[Symbol.asyncDispose](),
  };
}

export function servicesOf({ replicas }: Stack): Record<string, number[]> {
  return Object.fromEntries(replicas.map(({ name, child }) => [name, [child.pid]]));
}

export function pidsOf(stack: Stack, { rabbitmq }: Servers): Record<string, number[]> {
  return { ...servicesOf(stack), rabbitmq: [rabbitmq[0].child.pid], client: [process.pid] };
}
