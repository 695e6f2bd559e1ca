import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { installOnDemand } from '../install-on-demand.ts';
import { reservePort } from '../ports.ts';
import { Child, run } from '../program.ts';
import { scratchDir } from '../scratch-dir.ts';

export type Kubectl = (...args: string[]) => Promise<string>;

/** A kube-apiserver and its etcd on loopback, until this process ends. No node runs its pods. */
export async function startApiServer(): Promise<Kubectl> {
  const program = (name: string, spec: string): string => join(installOnDemand(spec, spec), name);
  const etcd = program('etcd', 'etcd');
  const apiServer = program('kube-apiserver', 'kubernetes-server');
  const client = program('kubectl', 'kubernetes-client');

  const dir = scratchDir();
  const [port, etcdPort, peerPort] = [
    await reservePort(),
    await reservePort(),
    await reservePort(),
  ];
  const etcdUrl = `http://127.0.0.1:${etcdPort}`;
  const token = randomUUID();
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  await writeFile(join(dir, 'accounts.key'), privateKey.export({ type: 'pkcs1', format: 'pem' }));
  await writeFile(join(dir, 'tokens.csv'), `${token},admin,admin,system:masters\n`);

  const start = (command: string, flags: string): Child =>
    new Child({ command, args: flags.split(/\s+/), cwd: dir });
  start(
    etcd,
    `--data-dir=etcd --listen-client-urls=${etcdUrl} --advertise-client-urls=${etcdUrl}
      --listen-peer-urls=http://127.0.0.1:${peerPort}`,
  );
  // The controller that would make the pods' service account is not running.
  const server = start(
    apiServer,
    `--etcd-servers=${etcdUrl} --bind-address=127.0.0.1 --advertise-address=127.0.0.1
      --secure-port=${port} --cert-dir=. --endpoint-reconciler-type=none
      --token-auth-file=tokens.csv --authorization-mode=RBAC --service-cluster-ip-range=10.0.0.0/24
      --service-account-key-file=accounts.key --service-account-signing-key-file=accounts.key
      --service-account-issuer=waybill --disable-admission-plugins=ServiceAccount`,
  );
  const access = [
    `--server=https://127.0.0.1:${port}`,
    `--certificate-authority=${join(dir, 'apiserver.crt')}`,
    `--token=${token}`,
  ];
  // With a home of its own, it can't find the user's clusters.
  const kubectl: Kubectl = (...args) =>
    run({ command: client, args: [...access, ...args], env: { HOME: dir } });
  await server.until(() => kubectl('get', '--raw=/readyz'));
  return kubectl;
}
