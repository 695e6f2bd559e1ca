import { ADMIN_TOKEN, Stack, sharedServers } from '@waybill/infra';
import axe from 'axe-core';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { Client } from '../client.ts';
import { CHROME, launchBrowser, signIn } from './browser.ts';
import { startWithConsole } from './start-console.ts';

describe.skipIf(!CHROME)('in a browser', () => {
  const stack = new Stack(sharedServers(), {
    SWEEP_CRON: '* * * * * *',
    RETRY_ATTEMPTS: 1,
    DATABASE_TIMEOUT_MS: 30_000,
  });
  let browser: Browser;
  let url: string;

  beforeAll(async () => {
    browser = await launchBrowser();
    ({ url } = await startWithConsole(await stack.open()));
  });
  afterAll(async () => {
    await browser?.close();
    await stack[Symbol.asyncDispose]();
  });

  /** Any test fails if its page throws, breaks its security policy or asks another host. */
  async function visit(path, token = ADMIN_TOKEN) {
    const page = await (await browser.newContext({ baseURL: url })).newPage();
    const mishaps = [];
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => mishaps.push(error.message));
    page.on('console', (line) => /Security Policy/.test(line.text()) && mishaps.push(line.text()));
    page.on('request', (request) => request.url().startsWith(url) || mishaps.push(request.url()));
    onTestFinished(async () => {
      await page.context().close();
      expect(mishaps).toEqual([]);
    });
    await page.goto(path);
    await signIn(page, token);
    if (token === ADMIN_TOKEN) await button(page, 'Sign out').waitFor();
    return page;
  }

  const button = (within, name) => within.getByRole('button', { name, exact: true });
  const link = (within, name) => within.getByRole('link', { name, exact: true });
  const card = (page, name) => page.getByRole('region', { name });
  const textOf = (locator) => expect.poll(() => locator.innerText());

  /** Places orders in a zone that has no courier, and answers their incidents. */
  async function fail(count, fields) {
    const orders = new Client(stack.get('order').url);
    const order = { userId: 'u-1', orderContent: 'tea', ...fields };
    await Promise.all(Array.from({ length: count }, () => orders.post('/orders', order)));
    const incidents = () =>
      stack.query('dlq-worker', 'select id, subject from incident where instr(error, ?)', [
        fields.zone,
      ]);
    await expect.poll(incidents).toHaveLength(count);
    return incidents();
  }

  test('an order with no courier becomes an incident, and completes after a fix and a replay', async () => {
    const page = await visit('/');
    await button(page, 'Place one that fails').click();
    const orderId = await page.getByRole('status').getByRole('link').innerText();
    await link(page, 'See incidents').click();
    await textOf(page.getByRole('row', { name: orderId })).toContain('no active courier');

    await link(page, 'Couriers').click();
    await page.getByLabel('Id', { exact: true }).fill('ferry');
    await page.getByLabel('Name').fill('The ferry');
    await page.getByLabel('Zone').fill('island');
    await button(page, 'Add courier').click();
    await link(page, 'replay').click();
    await page.getByRole('row', { name: orderId }).getByRole('link', { name: '#' }).click();
    await button(page, 'Replay').click();
    await button(page, 'Replay 1 incident').click();
    await textOf(card(page, 'History')).toMatch(/Replayed by console.*Resolved by a receipt/s);

    await link(page, orderId).click();
    await textOf(card(page, 'Details')).toMatch(/Status\s+completed.*Courier\s+ferry/s);
    await textOf(card(page, 'Timeline')).toMatch(/Stored.*Incident.*Handled by dispatch/s);
    await link(page, 'Overview').click();
    await page.getByRole('img', { name: /^[1-9]\d* orders? completed/ }).waitFor();

    await link(page, 'Couriers').click();
    await button(page, 'Switch off ferry').click();
    await button(page, 'Switch on ferry').waitFor();
  });

  test('a selection or a group is discarded and reopened, by the number that was announced', async () => {
    const since = new Date().toISOString();
    await fail(52, { zone: 'moon' });
    const page = await visit(`/incidents?since=${since}`);
    const count = (status) =>
      stack.number('dlq-worker', 'select count(*) from incident where status = ?', [status]);

    await link(page, 'Older').click();
    await expect.poll(() => page.getByLabel('Select incident').count()).toBe(2);
    await page.getByLabel('Select this page').press('Space');
    await button(page, 'Discard 2 selected').press('Enter');
    await page.getByLabel('Note').fill('test orders');
    await button(page, 'Discard 2 incidents').press('Enter');
    await textOf(page.getByRole('status')).toContain('Discarded 2 incidents.');
    expect(await count('discarded')).toBe(2);

    const announced = await count('open');
    await button(page, 'Discard group').click();
    await button(page, `Discard ${announced} incidents`).waitFor();
    await fail(1, { zone: 'late' });
    await page.getByLabel('Note').fill('all of them');
    await page.keyboard.press('Enter');
    await textOf(page.getByRole('status')).toContain(`Discarded ${announced} incidents.`);
    expect(await count('open')).toBe(1);

    await link(page, 'Discarded').click();
    await button(page, 'Reopen all').click();
    await button(page, 'Reopen 52 incidents').click();
    await expect.poll(() => count('open')).toBe(53);
  });

  test('markup in an order or an error is shown as text', async () => {
    const markup = '<img src=x onerror=alert(1)><script>alert(2)</script>';
    const userId = '<u>a&b=#?/%</u>';
    const [{ id, subject }] = await fail(1, { userId, orderContent: markup, zone: '<u>sea</u>' });
    const page = await visit(`/orders/${subject}`);
    const expectAsText = async (title, text) => {
      await textOf(card(page, title)).toContain(text);
      expect(await page.locator('main :is(img, script, u)').count()).toBe(0);
    };

    await expectAsText('Details', markup);
    await link(page, userId).click();
    await expectAsText('Matching orders', markup);
    await page.goto(`/incidents/${id}`);
    await expectAsText('Error', '<u>sea</u>');
    await expectAsText('Body', markup);
  });

  test('a wrong token shows nothing, and the right one leaves nothing for a script to read', async () => {
    const page = await visit('/couriers', 'wrong');
    await textOf(page.getByRole('alert')).toBe('That is not the admin token.');
    expect(await page.getByRole('navigation').count()).toBe(0);

    await signIn(page);
    await textOf(card(page, 'All couriers')).toContain('north-1');
    expect(page.url()).toBe(`${url}/couriers`);
    expect(await page.context().cookies()).toMatchObject([{ httpOnly: true, sameSite: 'Strict' }]);
    expect(await page.evaluate('localStorage.length + sessionStorage.length')).toBe(0);

    await button(page, 'Sign out').click();
    await page.getByLabel('Admin token').waitFor();
    expect((await page.request.get('/api/overview')).status()).toBe(401);
  });

  test('axe finds nothing serious on any page, light and wide or dark and narrow', async () => {
    const [{ id, subject }] = await fail(1, { zone: 'mars' });
    const page = await visit('/');
    await page.context().addInitScript(axe.source);
    const found = [];
    const audit = async (text) => {
      await page.getByText(text).first().waitFor();
      await expect.poll(() => page.getByText('Loading…').count()).toBe(0);
      for (const [colorScheme, width] of Object.entries({ dark: 360, light: 1280 })) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height: 800 });
        const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
        for (const { id, impact, nodes } of violations)
          if (['serious', 'critical'].includes(impact)) found.push([text, id, nodes[0].html]);
        expect(await page.evaluate('document.documentElement.scrollWidth'), text).toBe(width);
      }
    };

    for (const [path, text] of [
      ['/', 'Pipeline'],
      [`/orders?q=${subject}`, 'Matching orders'],
      [`/orders/${subject}`, 'Timeline'],
      ['/couriers', 'All couriers'],
      [`/incidents?subject=${subject}`, 'One by one'],
      [`/incidents/${id}`, 'History'],
    ]) {
      await page.goto(path);
      await audit(text);
    }
    await button(page, 'Discard').click();
    await audit('Discard 1 incident');
    await page.keyboard.press('Escape');
    await button(page, 'Sign out').click();
    await audit('Sign in to Waybill');
    expect(found).toEqual([]);
  });

  test('a service that is down shows as down, with what waits for it and since when', async () => {
    await stack.get('points').stop();
    const page = await visit('/');
    const findings = page.getByRole('list', { name: 'Findings' });
    await textOf(page.getByRole('list', { name: 'Services' })).toMatch(/order up.*points down/s);
    await textOf(findings).toContain('points is down.');

    await button(page, 'Place order').click();
    await textOf(page.getByRole('status')).toContain('Placed');
    await stack.query('order', 'update order_info_message set waiting_since = created_at - 3.6e6');
    await textOf(findings).toMatch(/Stuck since .*, for 6\d min\..* 1 in points\.queue/);

    await stack.get('dlq-worker').stop();
    await link(page, 'Incidents').click();
    await textOf(card(page, 'Open, by cause')).toContain('dlq-worker does not answer');
  });
});
