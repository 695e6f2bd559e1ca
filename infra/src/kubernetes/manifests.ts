import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { installOnDemand } from '../install-on-demand.ts';
import { run } from '../program.ts';

// biome-ignore lint/suspicious/noExplicitAny: Kubernetes itself checks their shape
export type Manifest = Record<string, any>;

/** What `kustomize build` makes of a folder. */
export async function buildManifests(folder: string): Promise<Manifest[]> {
  const command = join(installOnDemand('kustomize', 'kustomize=5'), 'kustomize');
  const output = await run({ command, args: ['build', folder] });
  return parseAllDocuments(output).map((document) => document.toJS());
}

export function workloadsOf(manifests: Manifest[]): Manifest[] {
  return manifests.filter(({ kind }) => kind === 'Deployment' || kind === 'StatefulSet');
}
