import type { ChannelModel } from 'amqplib';
import { type Clock, sleep } from '../../clock/clock.ts';
import { DEAD_QUEUE, TO_DEAD_LETTERS } from '../topology.ts';

const PAUSE_MS = 2000;
const DEADLINE_MS = 5000;

/**
 * A node that is cut off from its cluster still answers heartbeats, while it confirms and delivers
 * nothing. So this keeps asking for something that takes a majority, and rejects if no answer comes.
 */
export async function watchMajority(
  model: ChannelModel,
  clock: Clock,
  stop: AbortSignal,
): Promise<void> {
  // Under a memory alarm the broker doesn't read a connection that has published.
  let isBlocked = false;
  model.on('blocked', () => {
    isBlocked = true;
  });
  model.on('unblocked', () => {
    isBlocked = false;
  });

  await sleep(clock, PAUSE_MS, stop);
  while (!stop.aborted) {
    await new Promise((resolve, reject) => {
      const cancel = clock.after(DEADLINE_MS, () => {
        if (!isBlocked) reject(new Error('the node does not reach a majority of its cluster'));
      });
      // A refusal is an answer too.
      rebind(model).finally(cancel).then(resolve, resolve);
    });
    await sleep(clock, PAUSE_MS, stop);
  }
}

/** Every process has made this binding already, so it changes nothing. */
async function rebind(model: ChannelModel): Promise<void> {
  const channel = (await model.createChannel()).on('error', () => {});
  await channel.bindQueue(DEAD_QUEUE, TO_DEAD_LETTERS.exchange, TO_DEAD_LETTERS.key);
  await channel.close();
}
