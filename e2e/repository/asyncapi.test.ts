import { Parser } from '@asyncapi/parser';
import { catalogue } from '@waybill/contracts';
import { expect, test } from 'vitest';
import { asyncApiOf } from './asyncapi.ts';

test('docs/asyncapi.json is valid and current (./dev test asyncapi --update writes it)', async () => {
  const document = `${JSON.stringify(asyncApiOf(catalogue), null, 2)}\n`;
  const findings = await new Parser().validate(document);
  const ERROR = 0;
  expect(findings.filter(({ severity }) => severity === ERROR)).toEqual([]);
  await expect(document).toMatchFileSnapshot('../../docs/asyncapi.json');
});
