export declare const cron: typeof import('node-cron');
