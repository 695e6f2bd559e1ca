import { type Migrations, TABLE_OPTIONS } from '@waybill/runtime';
import { sql } from 'kysely';

/** The outbox's table, `order_info_message`, is the toolkit's to migrate. */
export interface Tables {
  order_info: {
    order_id: string;
    user_id: string;
    order_content: string;
    zone: string;
    create_time: Date;
  };
}

export const migrations: Migrations = {
  '001_order_info': [
    sql`create table if not exists order_info (
      order_id varchar(64) not null primary key,
      user_id varchar(64) not null,
      order_content text not null,
      zone varchar(32) not null,
      create_time datetime(3) not null,
      key by_user (user_id, create_time)
    ) ${TABLE_OPTIONS}`,
  ],
};
