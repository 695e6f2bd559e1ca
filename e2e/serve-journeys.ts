import { ADMIN_TOKEN, SERVICES, Stack, sharedServers } from '@waybill/infra';
import type { TestProject } from 'vitest/node';

/** Gives the journeys a stack with default settings, in the way that compose gives them its own. */
export default async function setup({
  vitest,
}: TestProject): Promise<(() => PromiseLike<void>) | undefined> {
  if (!vitest.state.getPaths().some((path) => path.includes('/e2e/journeys/'))) return undefined;
  const stack = await new Stack(sharedServers()).open();
  for (const { name, url } of await Promise.all(SERVICES.map((name) => stack.start(name)))) {
    process.env[`${name.toUpperCase().replace('-', '_')}_URL`] = url;
  }
  process.env.ADMIN_TOKEN = ADMIN_TOKEN;
  return () => stack[Symbol.asyncDispose]();
}
