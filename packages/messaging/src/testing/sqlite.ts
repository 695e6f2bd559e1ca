import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';

const MAX_KEPT_STATEMENTS = 500;

/** An empty database in memory. It runs one transaction at a time. */
export function openSqlite<DB>(): Kysely<DB> {
  const database = new DatabaseSync(':memory:');
  const statements = new Map<string, SqliteStatement>();
  const prepare = (sql: string): SqliteStatement => {
    if (statements.size >= MAX_KEPT_STATEMENTS) statements.clear();
    const statement = statements.get(sql) ?? adapt(database.prepare(sql));
    statements.set(sql, statement);
    return statement;
  };
  const dialect = new SqliteDialect({
    database: {
      prepare,
      close: () => database.close(),
      get inTransaction() {
        return database.isTransaction;
      },
    },
  });
  return new Kysely({ dialect });
}

function adapt(statement: StatementSync): SqliteStatement {
  return {
    reader: statement.columns().length > 0,
    // node:sqlite's rows have no prototype, which strict assertions would hold against them.
    all: (parameters) => statement.all(...bind(parameters)).map((row) => ({ ...row })),
    run: (parameters) => statement.run(...bind(parameters)),
    iterate: (parameters) => statement.iterate(...bind(parameters)),
  };
}

/**
 * SQLite has no booleans and no dates, and handlers that are written for other servers use both.
 */
function bind(parameters: readonly unknown[]): SQLInputValue[] {
  return parameters.map((value) => {
    if (value instanceof Date) return value.toISOString();
    return (typeof value === 'boolean' ? Number(value) : value) as SQLInputValue;
  });
}
