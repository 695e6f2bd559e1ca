import { validate as isUuid, version } from 'uuid';
import { sendReceipt } from '../broker/receipts.ts';
import { inBatches } from '../parts/batches.ts';
import type { Receipt } from '../protocol/receipt.ts';
import { onReceipt } from '../protocol/waits.ts';
import type { Sender } from './sender.ts';
import { STATUS } from './store/tables.ts';
import { changeOf, readWaits } from './stored-waits.ts';

const MESSAGES_PER_TRANSACTION = 1000;

/** Records what subscribers and the worker report. Unknown messages are somebody else's. */
export async function hearReceipts(sender: Sender, receipts: Receipt[]): Promise<void> {
  const receiptsById = new Map<string, Receipt[]>();
  for (const receipt of receipts) {
    for (const id of receipt.messageIds.filter(mayBeOurs)) {
      if (!receiptsById.get(id)?.push(receipt)) receiptsById.set(id, [receipt]);
    }
  }
  for (const ids of inBatches([...receiptsById.keys()].sort(), MESSAGES_PER_TRANSACTION)) {
    await recordReceipts(sender, ids, receiptsById);
  }
}

async function recordReceipts(
  sender: Sender,
  ids: string[],
  receiptsById: Map<string, Receipt[]>,
): Promise<void> {
  const { store, catalogue, watermarks, metrics, table } = sender;
  const falseIncidents: { receipt: Receipt; id: string }[] = [];
  const durationsById = new Map<string, number>();

  await store.changeRows(ids, (row, now) => {
    const { message_id: id, type, created_at: createdAt } = row;
    const waits = readWaits(catalogue, row);
    for (const receipt of receiptsById.get(id) ?? []) {
      const one = waits.find(({ to }) => to.subscriber === receipt.subscriber);
      if (!one || receipt.type !== type || receipt.state === 'registered') continue;
      if (receipt.state === 'delayed') {
        if (one.wait.state === 'awaiting') one.wait.delayedUntil = now + receipt.delayMs;
        continue;
      }
      if (receipt.state === 'handled') watermarks.advance(one.to.queue, createdAt);
      else if (one.wait.state === 'handled') falseIncidents.push({ receipt, id });
      one.wait = onReceipt(one.wait, receipt.state, now);
    }
    const change = changeOf(row, waits, now);
    if (change?.status === STATUS.completed) durationsById.set(id, now - createdAt);
    return change;
  });

  // The worker has an incident for a message that was handled. This receipt resolves it.
  for (const [receipt, messages] of Map.groupBy(falseIncidents, (one) => one.receipt)) {
    sendReceipt(sender, receipt, 'handled', messages);
  }
  const endToEnd = metrics.endToEndSeconds.labels({ table });
  for (const ms of durationsById.values()) endToEnd.observe(ms / 1000);
}

function mayBeOurs(messageId: string): boolean {
  return isUuid(messageId) && version(messageId) === 7;
}
