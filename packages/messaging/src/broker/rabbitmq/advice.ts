import { unescape as decode } from 'node:querystring';

/** What a person can do about a queue without a leader. Any command in it is safe to paste. */
export function adviseOnLeaderless(queue: string, url: string): string {
  const vhost = decode(new URL(url).pathname.slice(1)) || '/';
  const command = `rabbitmqctl delete_queue --vhost ${quoted(vhost)} ${quoted(queue)}`;
  return `The queue ${queue} has no leader. Start its nodes, or if they are gone for good, run \`${command}\`: the queue is made again, and what it held is resent.`;
}

function quoted(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
