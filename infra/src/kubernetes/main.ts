// Applies the manifests to a real API server: ./dev exec node infra/src/kubernetes/main.ts
import { rejects } from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { exitOnSignal } from '../program.ts';
import { scratchDir } from '../scratch-dir.ts';
import { startApiServer } from './api-server.ts';
import { buildManifests, type Manifest, workloadsOf } from './manifests.ts';

exitOnSignal();
const kubectl = await startApiServer();
const file = join(scratchDir(), 'manifests.yaml');

async function apply(items: Manifest[]): Promise<string> {
  await writeFile(file, items.map((item) => stringify(item)).join('---\n'));
  return kubectl('apply', '--validate=strict', '--warnings-as-errors', '--filename', file);
}

/** The security level is enforced on pods alone, so this makes one as the controller would. */
function podOf({ metadata: { name, namespace }, spec }: Manifest): Manifest {
  const volumes = spec.volumeClaimTemplates?.map(({ metadata }: Manifest) => ({
    name: metadata.name,
    persistentVolumeClaim: { claimName: `${metadata.name}-${name}` },
  }));
  const metadata = { ...spec.template.metadata, name, namespace };
  return { apiVersion: 'v1', kind: 'Pod', metadata, spec: { ...spec.template.spec, volumes } };
}

console.log(await kubectl('version'));
console.log(await apply(await buildManifests('infra/kubernetes')));
const trial = await buildManifests('infra/kubernetes/trial');
const pods = workloadsOf(trial).map(podOf);
console.log(await apply([...trial, ...pods]));

// The server has to refuse these, or its yes would prove nothing.
const [pod] = pods;
const spoiled = (change: object): Manifest[] => [
  { ...pod, metadata: { ...pod?.metadata, name: 'spoiled' }, spec: { ...pod?.spec, ...change } },
];
await rejects(
  apply(spoiled({ securityContext: {} })),
  /forbidden: violates PodSecurity "restricted/,
);
await rejects(apply(spoiled({ misspelled: true })), /unknown field "spec.misspelled"/);

console.log('Passed: all is valid, and every pod is admitted at the restricted level.');
process.exit(0);
