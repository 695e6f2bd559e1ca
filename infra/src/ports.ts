import { createServer, type Server } from 'node:net';

// Below the range from which the kernel gives ports to outgoing connections.
const FIRST_PORT = 20_000;
const BLOCKS = 240;
const BLOCK_SIZE = 50;

const reserved: number[] = [];

function listen(port: number): Promise<Server | undefined> {
  return new Promise((resolve) => {
    const server = createServer().once('error', () => resolve(undefined));
    server.listen(port, '127.0.0.1', () => resolve(server.unref()));
  });
}

export async function isFree(port: number): Promise<boolean> {
  const server = await listen(port);
  if (server) await new Promise((resolve) => server.close(resolve));
  return server !== undefined;
}

/**
 * A port that stays ours even while nothing listens on it, as between a kill and a restart.
 * Processes that test side by side each hold the first port of a block, and share out the rest.
 */
export async function reservePort(): Promise<number> {
  for (let tries = 0; tries < BLOCKS * BLOCK_SIZE; tries++) {
    const port = reserved.shift();
    if (port !== undefined) {
      if (await isFree(port)) return port;
      continue;
    }
    const first = FIRST_PORT + Math.floor(Math.random() * BLOCKS) * BLOCK_SIZE;
    if (await listen(first))
      reserved.push(...Array.from({ length: BLOCK_SIZE - 1 }, (_, n) => first + 1 + n));
  }
  throw new Error('no free port');
}
