import { setTimeout as sleep } from 'node:timers/promises';
import autocannon from 'autocannon';

const USERS = 10_000;
const HEADERS = { 'content-type': 'application/json' };

export function orderBody(n: number): string {
  const orderContent = 'a pot of tea and a bun, '.repeat(9).slice(0, 200);
  return JSON.stringify({ userId: `user-${n % USERS}`, orderContent, zone: 'north' });
}

export interface Flood {
  /** When the first request left, by `performance.now()`. */
  began: number;
  /** How long each answer took, by its status. */
  answers: Record<number, number[]>;
}

/** Each connection sends its next order as soon as the last is answered. */
export function flood(
  url: string,
  extent: { amount: number } | { duration: number },
  connections = 256,
): Promise<Flood> {
  const answers: Flood['answers'] = {};
  let clients = 0;
  // Built ahead, so that the client takes little of the machine from the contender.
  const setupClient = (client: autocannon.Client): void => {
    const first = clients++;
    client.setRequests(
      Array.from({ length: Math.ceil(USERS / connections) }, (_, turn) => ({
        body: orderBody(first + turn * connections),
      })),
    );
    client.on('response', (status, _bytes, ms) => {
      answers[status] ??= [];
      answers[status].push(ms);
    });
  };
  const request = { url: `${url}/orders`, method: 'POST', headers: HEADERS } as const;
  const running = autocannon({
    ...request,
    ...extent,
    connections,
    setupClient,
    sampleInt: 20,
    timeout: 30,
  });
  const began = performance.now();
  return running.then(() => ({ began, answers }));
}

/** Places orders by the clock, whatever the answers do. Answers when each left, in Unix ms. */
export async function pace(
  url: string,
  perSecond: number,
  count: number,
): Promise<Map<string, number>> {
  const sentAt = new Map<string, number>();
  const place = async (n: number): Promise<void> => {
    const now = performance.timeOrigin + performance.now();
    const answer = await fetch(`${url}/orders`, {
      method: 'POST',
      headers: HEADERS,
      body: orderBody(n),
    });
    if (answer.status !== 201) throw new Error(`an order was answered ${await answer.text()}`);
    sentAt.set(((await answer.json()) as { orderId: string }).orderId, now);
  };
  const began = performance.now();
  const placing: Promise<void>[] = [];
  for (let n = 0; n < count; n++) {
    await sleep(Math.max(0, began + (n * 1000) / perSecond - performance.now()));
    placing.push(place(n));
  }
  await Promise.all(placing);
  return sentAt;
}
