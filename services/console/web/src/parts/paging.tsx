import type { ReactNode } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { withQuery } from '../api/call.ts';
import type { Fields } from './form.tsx';

/** The fields of the address's query that aren't empty. */
export function useAddressFields(): Fields {
  const [query] = useSearchParams();
  return Object.fromEntries([...query].filter(([, value]) => value !== ''));
}

export function Paging({ nextCursor }: { nextCursor: string | null }): ReactNode {
  const [path] = useLocation();
  const { cursor, ...fields } = useAddressFields();
  if (!cursor && !nextCursor) return null;
  const to = (name: string, at?: string): ReactNode => (
    <Link
      className="button"
      href={withQuery(path, { ...fields, cursor: at })}
      onClick={({ currentTarget }) => currentTarget.closest('section')?.scrollIntoView()}
    >
      {name}
    </Link>
  );
  return (
    <nav className="paging padded" aria-label="Pages">
      {cursor && to('Newest')}
      {nextCursor && to('Older', nextCursor)}
    </nav>
  );
}
