// node-cron's ES module reads import.meta.url as it loads, which crashes in a CommonJS bundle.
exports.cron = require('node-cron');
