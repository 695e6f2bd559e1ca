import { outboxMessageSchema } from '@waybill/messaging';
import { ask, isConclusive, listOf } from '../ask.ts';
import { running } from '../overview/model.ts';
import { type Upstream, withoutCallback } from '../upstream.ts';
import type { Trail } from './model.ts';

/** Asks every service at once, since any of them may have an outbox. It never fails. */
export async function readTrail(upstreams: Upstream[], subject: string): Promise<Trail> {
  const parts = await Promise.all(withoutCallback(upstreams).map((one) => readPart(one, subject)));
  return {
    time: new Date().toISOString(),
    // An id begins with its time.
    messages: parts
      .flatMap(({ messages }) => messages)
      .sort((one, other) => (one.messageId < other.messageId ? -1 : 1)),
    paused: parts.flatMap(({ paused }) => paused),
    silent: parts.flatMap(({ silent }) => silent),
  };
}

async function readPart(upstream: Upstream, subject: string): Promise<Omit<Trail, 'time'>> {
  const query = new URLSearchParams({ subject, limit: '500' });
  const [sent, runs] = await Promise.all([
    ask(upstream, `/admin/messages?${query}`, listOf(outboxMessageSchema)),
    ask(upstream, '/admin/subscribers', listOf(running)),
  ]);
  const { name, isOptional } = upstream;
  const isAbsent = isOptional && !sent.status && !sent.timedOut;
  return {
    messages: sent.body?.map((message) => ({ ...message, sender: name })) ?? [],
    paused: runs.body?.filter(({ paused }) => paused).map(({ subscriber }) => subscriber) ?? [],
    silent: isAbsent || [sent, runs].every(isConclusive) ? [] : [name],
  };
}
