import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { type Page, withQuery } from '../api/call.ts';
import type { Reading } from '../api/reading.ts';
import { useAddressFields } from './address.ts';
import { Loaded } from './loaded.tsx';
import { Empty } from './view.tsx';

interface Props<Item> {
  reading: Reading<Page<Item>>;
  /** Shown when the whole list is empty. */
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

/** The page of a list that the address's `cursor` names, with the ways to the others. */
export function Paged<Item>({ reading, empty, children }: Props<Item>): ReactNode {
  const { cursor } = useAddressFields();
  const deadEnd = (title: string): ReactNode => (
    <>
      <Empty title={title}>Go back to a newer one.</Empty>
      <Paging nextCursor={null} />
    </>
  );
  if (reading.failure?.message.startsWith('cursor:')) return deadEnd('This list has no such page');
  return (
    <Loaded reading={reading}>
      {({ items, nextCursor }) => {
        if (items.length === 0) return cursor ? deadEnd('Nothing is left on this page') : empty;
        return (
          <>
            {children(items)}
            <Paging nextCursor={nextCursor} />
          </>
        );
      }}
    </Loaded>
  );
}

function Paging({ nextCursor }: { nextCursor: string | null }): ReactNode {
  const [path] = useLocation();
  const { cursor, ...fields } = useAddressFields();
  // A cursor leads only to older pages, so the browser's history keeps those that led here.
  const trail = useHistoryState<{ trail?: string[] } | null>()?.trail ?? (cursor ? [cursor] : []);
  if (!cursor && !nextCursor) return null;
  const to = (name: string, cursors: string[]): ReactNode => (
    <Link
      className="button"
      href={withQuery(path, { ...fields, cursor: cursors.at(-1) })}
      state={{ trail: cursors }}
      onClick={({ currentTarget }) => currentTarget.closest('section')?.scrollIntoView()}
    >
      {name}
    </Link>
  );
  return (
    <nav className="paging padded" aria-label="Pages">
      {cursor && to('Newest', [])}
      {trail.length > 1 && to('Newer', trail.slice(0, -1))}
      {nextCursor && to('Older', [...trail, nextCursor])}
    </nav>
  );
}
