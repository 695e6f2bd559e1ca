import { expect, test } from 'vitest';
import { readSettings, serviceSettings } from './settings.ts';

const settings = serviceSettings(9001, [
  'DATABASE_URL',
  'AMQP_URL',
  'SWEEP_CRON',
  'MAX_RESENDS',
  'ALERT_WEBHOOK_URL',
  'PROVIDER_RETRY_DELAYS_MS',
  'EXTRA_SERVICES',
]);
const required = {
  ADMIN_TOKEN: 't',
  DATABASE_URL: 'mysql://u:secret@db/name',
  AMQP_URL: 'amqp://u:secret@mq/v',
};

test('stray spaces, letter case and empty values mean nothing', () => {
  const typed = {
    ...required,
    ADMIN_TOKEN: ' t\r',
    LOG_LEVEL: 'WARN',
    MAX_RESENDS: ' 0 ',
    PORT: '',
    AMQP_URL: 'amqp://a , amqps://b',
    PROVIDER_RETRY_DELAYS_MS: '0, 500 ,2000',
    EXTRA_SERVICES: 'mail = http://mail:80/ , tax=https://tax,',
  };
  expect(readSettings(settings, typed).config).toMatchObject({
    ADMIN_TOKEN: 't',
    LOG_LEVEL: 'warn',
    MAX_RESENDS: 0,
    PORT: 9001,
    AMQP_URL: ['amqp://a', 'amqps://b'],
    PROVIDER_RETRY_DELAYS_MS: [0, 500, 2000],
    EXTRA_SERVICES: [
      { name: 'mail', url: 'http://mail:80' },
      { name: 'tax', url: 'https://tax' },
    ],
  });
});

test.each([
  ['ADMIN_TOKEN', ' '],
  ['DATABASE_URL', 'postgres://u:secret@db/name'],
  ['DATABASE_URL', 'mysql://u:secret@db'],
  ['AMQP_URL', 'amqp://u:secret@mq,secret'],
  ['ALERT_WEBHOOK_URL', 'https://u:secret@example.com'],
  ['SWEEP_CRON', 'often'],
  ['MAX_RESENDS', '1.5'],
  ['PORT', '70000'],
  ['SHUTDOWN_TIMEOUT_MS', '8s'],
  ['PROVIDER_RETRY_DELAYS_MS', '1000,,2000'],
  ['PROVIDER_RETRY_DELAYS_MS', '1000,86400001'],
  ['EXTRA_SERVICES', 'http://secret'],
  ['EXTRA_SERVICES', 'mail=http://u:secret@mail'],
])('%s=%s is refused by name, without quoting it', (name, value) => {
  const { problem } = readSettings(settings, { ...required, [name]: value });
  expect(problem).toMatch(new RegExp(`^${name}: `));
  expect(problem).not.toContain('secret');
});
