import { describeThrown } from '@waybill/messaging/internal';
import type { Service } from './run-service.ts';
import type { Config } from './settings.ts';

const TIMEOUT_MS = 30_000;

const SLACK_ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/**
 * Logs an alert, and posts it to the webhook if there is one. Rejects unless that answers 2xx, and
 * at once when the service stops: the alert is stored, so it will be sent again.
 */
export function alertSender({
  name,
  config,
  logger,
  stopping,
}: Service<Config<'ALERT_WEBHOOK_URL'>>): (alert: { text: string }) => Promise<void> {
  let untaken: string | undefined;
  return async ({ text, ...alert }) => {
    // An alert that the webhook didn't take is tried again, and is logged only the first time.
    const gist = JSON.stringify(alert);
    if (gist !== untaken) logger.error({ alert }, text);
    if (!config.ALERT_WEBHOOK_URL) return;
    // Slack would read <!channel> in an error's code as a command.
    const plain = text.replace(/[&<>]/g, (character) => SLACK_ESCAPES[character] ?? character);
    untaken = gist;
    await post(config.ALERT_WEBHOOK_URL, { ...alert, service: name, text: plain }, stopping);
    untaken = undefined;
  };
}

async function post(url: string, body: object, stopping: AbortSignal): Promise<void> {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    // Following a redirect would turn the POST into a GET, whose 200 would look like success.
    redirect: 'manual',
    signal: AbortSignal.any([stopping, AbortSignal.timeout(TIMEOUT_MS)]),
  }).catch((error) => {
    throw new Error(`the webhook did not answer: ${describeThrown(error.cause ?? error)}`);
  });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`the webhook answered ${response.status}`);
}
