import type { ReactNode } from 'react';
import type { Tone } from '../parts/badge.tsx';
import { number } from '../words.ts';

interface Props {
  name: string;
  count: number | undefined;
  unit: string;
  /** While it holds anything. */
  tone: Tone;
  children?: ReactNode;
}

export function Stage({ name, count, unit, tone, children }: Props): ReactNode {
  return (
    <div className={`stage ${count ? tone : ''}`}>
      <h3>{name}</h3>
      <p>
        <Figure count={count} /> {count === undefined ? 'unknown' : unit}
      </p>
      {children && <p>{children}</p>}
    </div>
  );
}

export function Figure({ count }: { count: number | undefined }): ReactNode {
  return <strong>{count === undefined ? '?' : number(count)}</strong>;
}
