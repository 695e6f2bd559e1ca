import { Socket } from 'node:net';

// Loaded before a service. It dies, as of a crash in a native library, when it stores "poison".
const { write } = Socket.prototype;
Socket.prototype.write = function (this: Socket, ...args: unknown[]): boolean {
  if (String(args[0]).includes("'poison'")) process.kill(process.pid, 'SIGKILL');
  return Reflect.apply(write, this, args);
};
