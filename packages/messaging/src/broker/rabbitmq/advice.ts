import { unescape as decode } from 'node:querystring';

/** What a person can do about a queue without a leader. Any command in it is safe to paste. */
export function adviseOnLeaderless(queue: string, url: string): string {
  const vhost = decode(new URL(url).pathname.slice(1)) || '/';
  // The broker tells nobody of such a deletion, so consumers and publishers would go on waiting.
  const commands = [`delete_queue ${quoted(queue)}`, 'close_all_connections mended']
    .map((command) => `\`rabbitmqctl --vhost ${quoted(vhost)} ${command}\``)
    .join(' and then ');
  return `The queue ${queue} has no leader. Start its nodes, or if they are gone for good, run ${commands}: the queue is made again, and what it held is resent.`;
}

function quoted(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
