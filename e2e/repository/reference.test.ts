import { expect, test } from 'vitest';
import { toolkitReference } from './reference.ts';

const reference = await toolkitReference();

test("the toolkit's reference is current (./dev test reference --update writes it)", async () => {
  await expect(reference).toMatchFileSnapshot('../../packages/messaging/REFERENCE.md');
});

test('it declares all that the toolkit exports', async () => {
  const paths = [...reference.matchAll(/^## (.*)/gm)].map(([, path]) => path);
  expect(paths).toContain('@waybill/messaging/testing');
  for (const path of paths) {
    for (const name of Object.keys(await import(path)))
      expect(reference).toMatch(new RegExp(`^(function|class|const) ${name}\\b`, 'm'));
  }
});

test('each option that may be left out says what happens then', () => {
  const interfaces = reference.match(/^interface \w+Options\b.*?^}/gms);
  const options = interfaces.flatMap((one) => one.match(/(^.*\*.*\n)*^ {2}\w+\?:/gm) ?? []);
  expect(options.length).toBeGreaterThan(30);
  expect(options.filter((option) => !/default/i.test(option))).toEqual([]);
});
