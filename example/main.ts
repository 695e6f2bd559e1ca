import { createBroker, createInbox, createOutbox, defineMessage } from '@waybill/messaging';
import { CamelCasePlugin, Kysely, MysqlDialect, sql } from 'kysely';
import { type Migration, Migrator } from 'kysely/migration';
import { createPool } from 'mysql2';
import { z } from 'zod';

// A user registers, is granted welcome points once, and then gets a mail about them.

const user = z.object({ userId: z.string() });
const userRegistered = defineMessage({
  type: 'user.registered',
  schema: user,
  exchange: 'user.registered',
  subject: ({ userId }) => userId,
  subscribers: { welcome: { queue: 'welcome.queue' } },
});
const pointsGranted = defineMessage({
  type: 'points.granted',
  schema: user,
  exchange: 'points.granted',
  subject: ({ userId }) => userId,
  subscribers: { mailer: { queue: 'mailer.queue' }, ledger: { queue: 'ledger.queue' } },
});

// Your own database, with your own plugins and migrations. The toolkit migrates its tables itself.
const db = new Kysely<{ appUser: { userId: string; welcomePoints: number } }>({
  dialect: new MysqlDialect({ pool: createPool(process.env.DATABASE_URL ?? '') }),
  plugins: [new CamelCasePlugin()],
});
const users: Migration = {
  up: (db) =>
    db.schema
      .createTable('appUser')
      .addColumn('userId', 'varchar(64)', (column) => column.primaryKey())
      .addColumn('welcomePoints', 'integer', (column) => column.notNull())
      .execute(),
};
const provider = { getMigrations: async () => ({ users }) };
const { error } = await new Migrator({ db, provider }).migrateToLatest();
if (error) throw error;

const broker = createBroker({ urls: [process.env.AMQP_URL ?? ''], logger: console });
const messages = [userRegistered, pointsGranted];
const outbox = createOutbox({ db, broker, messages, table: 'user_message' });
const inbox = createInbox({ db, broker });

inbox.subscribe(userRegistered, 'welcome', async (trx, { userId }) => {
  // Not idempotent, and it needn't be: this commits with the inbox row, once.
  await trx
    .updateTable('appUser')
    .set({ welcomePoints: sql`welcome_points + 100` })
    .where('userId', '=', userId)
    .execute();
  // In the same transaction, and for one subscriber's queue alone.
  await outbox.add(trx, pointsGranted, [{ userId }], { to: 'mailer' });
});

broker.start();
await outbox.start();
await inbox.start();

for (const userId of process.argv.slice(2)) {
  // The user and the message commit together, or not at all.
  await outbox.transaction(async (trx) => {
    await trx.insertInto('appUser').values({ userId, welcomePoints: 0 }).execute();
    await outbox.add(trx, userRegistered, [{ userId }]);
  });
}

// The pool goes last: a late confirm still needs it.
process.once('SIGINT', async () => {
  for (const part of [inbox, outbox, broker]) await part.close();
  await db.destroy();
});
