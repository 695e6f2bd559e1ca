import { OF_FEATURES } from './of-features.ts';
import { OF_THE_PROMISE } from './of-the-promise.ts';

/** A mistake that a rewrite might make, as a patch to the toolkit's source. */
export interface Mutation {
  name: string;
  /** Below `packages/messaging/src`. */
  file: string;
  /** Each text has to stand in the file exactly once. */
  edits: [text: string, replacement: string][];
  /** What the simulation has to say. Failing for some other reason doesn't count. */
  verdict: RegExp;
}

export const MUTATIONS: Mutation[] = [...OF_THE_PROMISE, ...OF_FEATURES];
