import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { addressOf } from '../incidents/filter.ts';

/** Another program's message can fail with an id that `order` has never seen. */
export function IncidentsOf({ subject }: { subject: string }): ReactNode {
  return <Link href={addressOf({ subject })}>Look for incidents with this id.</Link>;
}
