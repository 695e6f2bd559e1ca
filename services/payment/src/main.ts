import { runService } from '@waybill/runtime';
import { settings } from './config.ts';
import { start } from './service.ts';

await runService('payment', settings, start);
