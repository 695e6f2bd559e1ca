import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

/** Everything that ./dev installs or stores. */
export const DEV = join(ROOT, '.dev');
export const TOOLS = join(DEV, 'tools');

/** Data, logs and process ids. Another folder is another system. */
export const STATE = process.env.WAYBILL_STATE_DIR ?? join(DEV, 'state');
/** With it, a service starts sooner from its second start on. */
export const COMPILE_CACHE = join(DEV, 'compile-cache');
