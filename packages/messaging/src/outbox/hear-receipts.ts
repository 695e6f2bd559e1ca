import { validate as isUuid, version } from 'uuid';
import type { Subscription } from '../catalogue.ts';
import { type Receipt, type ReceiptState, sendReceipt } from '../receipts/receipt.ts';
import { changeWaits } from './change-waits.ts';
import type { Marks } from './marks.ts';
import type { Sender } from './sender.ts';
import { onReceipt } from './waits.ts';

const MESSAGES_PER_TRANSACTION = 1000;

/** Records what subscribers and the DLQ worker report. Unknown messages are somebody else's. */
export async function hearReceipts(
  sender: Sender,
  marks: Marks,
  receipts: Receipt[],
): Promise<void> {
  const { broker, catalogue, table } = sender;
  const heard = new Map<string, [Subscription, ReceiptState][]>();
  for (const { type, subscriber, state, messageIds } of receipts) {
    const from = catalogue.find(type, subscriber);
    if (!from) continue;
    for (const id of messageIds.filter(mayBeOurs))
      heard.set(id, [...(heard.get(id) ?? []), [from, state]]);
  }

  const ids = [...heard.keys()].sort();
  while (ids.length > 0) {
    const objections = new Map<Subscription, string[]>();
    const batch = ids.splice(0, MESSAGES_PER_TRANSACTION);
    const durations = await changeWaits(sender, batch, ({ messageId, createdAt, waits }, now) => {
      for (const [from, state] of heard.get(messageId) ?? []) {
        const before = waits.get(from);
        if (!before) continue;
        const { wait, objection } = onReceipt(before, state, now);
        waits.set(from, wait);
        if (state === 'handled') marks.advance(from.queue, createdAt);
        if (objection) objections.set(from, [...(objections.get(from) ?? []), messageId]);
      }
      return {};
    });
    for (const [to, messageIds] of objections) sendReceipt(broker, to, 'handled', messageIds);
    const endToEnd = broker.metrics.endToEndSeconds.labels({ table });
    for (const ms of durations) endToEnd.observe(ms / 1000);
  }
}

function mayBeOurs(messageId: string): boolean {
  return isUuid(messageId) && version(messageId) === 7;
}
