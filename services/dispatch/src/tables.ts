import { type Migrations, TABLE_OPTIONS } from '@waybill/runtime';
import { type Generated, sql } from 'kysely';

export interface Tables {
  courier: {
    id: Generated<number>;
    courier_id: string;
    name: string;
    zone: string;
    active: number;
  };
  dispatch: {
    order_id: string;
    user_id: string;
    order_content: string;
    zone: string;
    courier_id: string;
    /** When the order was created. */
    create_time: Date;
    dispatch_time: Date;
    /** Null for as long as the order holds its courier. */
    cancel_time: Date | null;
  };
}

const firstCouriers = ['central', 'north', 'south', 'east', 'west'].flatMap((zone) =>
  [1, 2].map(
    (number) => sql`(${`${zone}-${number}`}, ${`Courier ${number}, ${zone}`}, ${zone}, true)`,
  ),
);

export const migrations: Migrations = {
  '001_dispatch': [
    sql`create table if not exists courier (
      id bigint not null auto_increment primary key,
      courier_id varchar(64) not null unique,
      name varchar(100) not null,
      zone varchar(32) not null,
      active boolean not null,
      key by_zone (zone, active)
    ) ${TABLE_OPTIONS}`,
    sql`insert into courier (courier_id, name, zone, active) values ${sql.join(firstCouriers)}
      on duplicate key update courier_id = courier_id`,
    sql`create table if not exists dispatch (
      order_id varchar(64) not null primary key,
      user_id varchar(64) not null,
      order_content text not null,
      zone varchar(32) not null,
      courier_id varchar(64) not null,
      create_time datetime(3) not null,
      dispatch_time datetime(3) not null
    ) ${TABLE_OPTIONS}`,
  ],
  '002_cancel_time': [sql`alter table dispatch add column cancel_time datetime(3) null`],
};
