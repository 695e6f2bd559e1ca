import { type ReactNode, useState } from 'react';
import { counted } from '../words.ts';

/** A dead letter can be of any size, and megabytes of text make the page slow. */
const SHOWN_AT_FIRST = 50_000;

export function Verbatim({ text }: { text: string }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  if (text === '') return <p className="padded muted">It is empty.</p>;
  if (isWhole || text.length <= SHOWN_AT_FIRST) return <pre className="padded">{text}</pre>;
  return (
    <>
      <pre className="padded">{text.slice(0, SHOWN_AT_FIRST)}</pre>
      <p className="paging padded">
        <button type="button" onClick={() => setWhole(true)}>
          Show all {counted(text.length, 'character')}
        </button>
      </p>
    </>
  );
}
