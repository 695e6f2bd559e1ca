import { type Migrations, TABLE_OPTIONS } from '@waybill/runtime';
import { sql } from 'kysely';

export interface Tables {
  points_balance: { user_id: string; points: number };
}

export const migrations: Migrations = {
  '001_points_balance': [
    sql`create table if not exists points_balance (
      user_id varchar(64) not null primary key,
      points bigint not null
    ) ${TABLE_OPTIONS}`,
  ],
};
