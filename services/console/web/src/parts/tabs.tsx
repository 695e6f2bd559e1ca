import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { capitalized } from '../words.ts';

interface Props {
  words: readonly string[];
  current: string;
  hrefOf: (word: string) => string;
}

export function StatusTabs({ words, current, hrefOf }: Props): ReactNode {
  return (
    <nav className="tabs" aria-label="Status">
      {words.map((word) => (
        <Link key={word} href={hrefOf(word)} aria-current={word === current ? 'true' : undefined}>
          {capitalized(word)}
        </Link>
      ))}
    </nav>
  );
}
