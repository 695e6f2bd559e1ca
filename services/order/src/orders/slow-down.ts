import type { Socket } from 'node:net';

const REST_MS = 250;

const refusedAt = new WeakMap<Socket, number>();

// A 503 asks its client to wait a second. Clients that come straight back would keep the process
// so busy with refusals that it took hardly any orders, so their next request waits a moment.

export function noteRefusal(socket: Socket): void {
  refusedAt.set(socket, performance.now());
}

export function restAfterRefusal(socket: Socket, next: () => void): void {
  const restMs = (refusedAt.get(socket) ?? -REST_MS) + REST_MS - performance.now();
  if (restMs > 0) setTimeout(next, restMs);
  else next();
}
