import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { Field, type Fields, Form } from '../parts/form.tsx';
import { addressOf, type Filter } from './filter.ts';

// An address holds UTC, so that it means the same to everyone. The inputs show local time.

function toInput(time: string | undefined): string {
  const date = new Date(time ?? '');
  if (Number.isNaN(date.getTime())) return '';
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function fromInput(local: string | undefined): string | undefined {
  return local && new Date(local).toJSON();
}

export function FilterForm({ filter }: { filter: Filter }): ReactNode {
  const [, navigate] = useLocation();
  const { status, subscriber, reason, errorCode, subject, since, until } = filter;
  const apply = (fields: Fields): void => {
    const times = { since: fromInput(fields.since), until: fromInput(fields.until) };
    navigate(addressOf({ status, ...fields, ...times }));
  };
  return (
    <Form aria-label="Filter" className="fields padded" onFields={apply}>
      <div key={addressOf(filter)} className="contents">
        <Field label="Subscriber" name="subscriber" defaultValue={subscriber} />
        <Field label="Reason" name="reason" defaultValue={reason} />
        <Field label="Error code" name="errorCode" defaultValue={errorCode} />
        <Field label="Order id" name="subject" defaultValue={subject} />
        <Field label="From" name="since" type="datetime-local" defaultValue={toInput(since)} />
        <Field label="Until" name="until" type="datetime-local" defaultValue={toInput(until)} />
      </div>
      <button type="submit">Filter</button>
      {addressOf(filter) !== addressOf({ status }) && (
        <Link className="button" href={addressOf({ status })}>
          Clear
        </Link>
      )}
    </Form>
  );
}
