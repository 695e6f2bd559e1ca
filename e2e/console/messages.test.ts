import { afterAll, describe, expect, test } from 'vitest';
import { CHROME } from './browser.ts';
import { button, card, link, openDesk, textOf } from './desk.ts';
import { startExtraService } from './extra-service.ts';

const billing = await startExtraService();
afterAll(() => billing[Symbol.asyncDispose]());

describe.skipIf(!CHROME)('following and steering messages in a browser', () => {
  const { system, visit } = openDesk({
    DATABASE_TIMEOUT_MS: 30_000,
    RECEIPT_TIMEOUT_MS: 2000,
    MAX_RESENDS: 100,
    PROVIDER_RETRY_DELAYS_MS: 600_000,
    EXTRA_SERVICES: `billing=${billing.url}`,
  });
  const steer = (name, verb) => system.api(name).post(`/admin/subscribers/${name}/${verb}`);
  const paid = (card) => ({ payment: { amountCents: 1250, card } });
  const findings = (page) => page.getByRole('list', { name: 'Findings' });
  const rowOf = (page, name) => page.getByRole('row', { name: RegExp(`^${name} `) });

  test('the pipeline has what the services report, and an extra one with no other route is up', async () => {
    const page = await visit('/');
    await textOf(findings(page)).toContain('Nothing is stuck.');
    await textOf(page.getByRole('list', { name: 'Services' })).toMatch(/payment up.*billing up/s);
    const names = (column) =>
      expect.poll(() => card(page, 'Pipeline').locator(`.${column} h3`).allInnerTexts());
    await names('outbox').toEqual(["order's outbox", "payment's outbox", "billing's outbox"]);
    await names('subscribers').toEqual([
      'dispatch',
      'points',
      'payment',
      'order',
      'mailer',
      'audit',
    ]);
  });

  test("an extra service's message is on its order's timeline, until its subscriber is retired", async () => {
    const [orderId] = await system.place();
    await billing.issueInvoice(orderId);
    const page = await visit(`/orders/${orderId}`);
    await textOf(card(page, 'Timeline')).toMatch(
      /invoice.issued Handled by mailer.*receipt from audit/s,
    );
    await link(page, 'Overview').click();
    await textOf(card(page, 'Pipeline')).toMatch(/billing's outbox\s+1 on the way/);

    await link(page, 'Subscribers').click();
    await button(page, 'Retire audit').click();
    await button(page, 'Retire').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await rowOf(page, 'audit').waitFor({ state: 'detached' });
    await button(page, 'Pause mailer').click();
    await button(page, 'Resume mailer').click();
    await button(page, 'Pause mailer').waitFor();
  });

  test('a paused subscriber is named on the overview, and catches up when it is resumed', async () => {
    const page = await visit('/subscribers');
    await button(page, 'Pause points').click();
    await button(page, 'Resume points').waitFor();
    await system.place(2);
    await link(page, 'Overview').click();
    await textOf(findings(page)).toContain('points is paused.');
    await link(page, 'See subscribers').click();
    await textOf(rowOf(page, 'points')).toContain('order.created from order, 2 queued');
    await button(page, 'Resume points').click();
    await expect.poll(() => system.credited()).toBe(system.placed.length);
  });

  test('a redelivery brings back what a subscriber has lost, and nothing twice', async () => {
    await system.place(1, { userId: 'lost' });
    await system.expectAllHandledOnce();
    await system.query('points', 'delete from inbox order by message_id desc limit 1');
    await system.query('points', `delete from points_balance where user_id = 'lost'`);
    const page = await visit('/subscribers');
    await button(page, 'Redeliver points').click();
    await page.getByLabel('From').fill('2020-01-02T00:00');
    await page.getByLabel('Until').fill('2020-01-01T00:00');
    await button(page, 'Redeliver').click();
    await textOf(page.getByRole('alert')).toBe('Until: must not be before From');

    await page.getByLabel('Until').clear();
    await page.getByLabel('Message').selectOption('order.created');
    await button(page, 'Redeliver').click();
    await textOf(page.getByRole('status')).toMatch(
      RegExp(`Redelivering ${system.placed.length} messages? to points`),
    );
    await expect.poll(() => system.credited()).toBe(system.placed.length);
    await system.expectAllHandledOnce();
  });

  test('a paid order is followed through two outboxes to its refund, with what each message waits for', async () => {
    for (const name of ['payment', 'dispatch']) await steer(name, 'pause');
    const [orderId] = await system.place(1, paid('good'));
    const page = await visit(`/orders/${orderId}`);
    const [timeline, details] = [card(page, 'Timeline'), card(page, 'Details')];
    await textOf(details).toMatch(/State\s+awaiting payment\s+Payment\s+not decided yet/);
    await textOf(timeline).toMatch(
      /payment.requested Waiting for payment to be resumed.*payment.overdue Waiting until .*\d/s,
    );

    await steer('payment', 'resume');
    await textOf(details).toMatch(/State\s+placed\s+Payment\s+charged 1,250 cents/);
    await button(page, 'Cancel').click();
    await button(page, 'Cancel the order').click();
    await textOf(timeline).toContain(
      'order.cancelled Waiting for dispatch to handle order.created first',
    );

    await steer('dispatch', 'resume');
    await textOf(details).toMatch(/cancelled on request\s+Payment\s+refunded.*is free again/s);
    await textOf(timeline).not.toContain('Waiting');
    await expect
      .poll(async () => (await timeline.innerText()).match(/.* Added to \w+/g))
      .toEqual([
        'payment.requested Added to order',
        'payment.decided Added to payment',
        'order.created Added to order',
        'order.cancelled Added to order',
        'refund.requested Added to order',
      ]);
    expect(await button(page, 'Cancel').count()).toBe(0);
  });

  test('a retry is shown with its time, and a service that is away is named', async () => {
    const [orderId] = await system.place(1, paid('flaky'));
    const page = await visit(`/orders/${orderId}`);
    const timeline = card(page, 'Timeline');
    await textOf(timeline).toMatch(/a retry or a slow run of payment.*time until .*\d/s);

    await system.get('payment').stop();
    await textOf(timeline).toContain('No answer came from payment');
    await textOf(card(page, 'Details')).toContain("unknown: can't ask payment");
  });

  test('while payment is away, a free order shows no payment, and a redelivery says what it leaves out', async () => {
    await system.get('payment').stop();
    const [orderId] = await system.place();
    const page = await visit(`/orders/${orderId}`);
    await textOf(card(page, 'Details')).toMatch(/Payment\s+none/);

    await link(page, 'Subscribers').click();
    await textOf(rowOf(page, 'order')).toContain('payment.decided');
    await button(page, 'Redeliver order').click();
    await textOf(page.getByRole('dialog')).toContain('This leaves out payment.decided');
  });

  test('a lost message is shown as due for a resend, and then as resent', async () => {
    await system.get('points').stop();
    const [orderId] = await system.place();
    const page = await visit(`/orders/${orderId}`);
    await textOf(card(page, 'Timeline')).toMatch(/a receipt from points.*it is resent/is);
    await system.amqp((channel) => channel.purgeQueue('points.queue'));
    await textOf(card(page, 'Timeline')).toContain('Resent to points');
  });
});
