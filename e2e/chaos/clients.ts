import { setTimeout as sleep } from 'node:timers/promises';

export const ZONE_WITHOUT_COURIER = 'atlantis';

const REQUEST_TIMEOUT_MS = 4000;
const PATIENCE_MS = 300_000;
/** New orders pause while this many are unanswered. */
const MAX_UNANSWERED = 300;

export interface Accepted {
  orderId: string;
  userId: string;
  orderContent: string;
}

/** Places orders at a steady rate until `stop`, each again and again until it is answered. */
export async function placeOrders(
  urls: string[],
  perSecond: number,
  stop: AbortSignal,
): Promise<Accepted[]> {
  const accepted: Accepted[] = [];
  const unanswered = new Set<Promise<void>>();
  const began = Date.now();
  for (let n = 0; !stop.aborted; n++) {
    await sleep(Math.max(0, began + (n * 1000) / perSecond - Date.now()));
    if (unanswered.size >= MAX_UNANSWERED) continue;
    // Most users have one order, so that a lost credit can't hide behind a doubled one. A few
    // have many, so that replicas contend for their balances.
    const userId = n % 4 === 0 ? `regular-${n % 5}` : `user-${n}`;
    const order = { orderId: `order-${n}`, userId, orderContent: `tea no. ${n}` };
    const zone = n % 50 === 7 ? ZONE_WITHOUT_COURIER : 'north';
    const placing = place(urls, n, JSON.stringify({ ...order, zone })).then(() => {
      accepted.push(order);
      unanswered.delete(placing);
    });
    unanswered.add(placing);
  }
  await Promise.all(unanswered);
  return accepted;
}

async function place(urls: string[], first: number, body: string): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  for (let turn = first; Date.now() < deadline; turn++) {
    const answer = await fetch(`${urls[turn % urls.length]}/orders`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    })
      .then(async (response) => ({ status: response.status, text: await response.text() }))
      .catch(() => undefined);
    if (answer?.status === 200 || answer?.status === 201) return;
    if (answer && answer.status !== 503) throw new Error(`${body} was answered ${answer.text}`);
    await sleep(turn === first ? 0 : 1000);
  }
  throw new Error(`${body} was never answered`);
}
