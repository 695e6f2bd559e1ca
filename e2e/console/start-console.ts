import { type Replica, SERVICES, type Stack } from '@waybill/infra';

/** Starts the four services, and a console that knows where they are. */
export async function startWithConsole(stack: Stack, proxied = false): Promise<Replica> {
  const services = await Promise.all(SERVICES.map((name) => stack.add(name, { proxied })));
  const urls = services.map(({ name, url }) => [
    `${name.toUpperCase().replace('-', '_')}_URL`,
    url,
  ]);
  await stack.add('console', { settings: Object.fromEntries(urls) });
  await Promise.all(stack.replicas.map((replica) => replica.start()));
  return stack.get('console');
}
