import type { ReactNode } from 'react';
import { clock } from '../words.ts';

export function Time({ of }: { of: string }): ReactNode {
  return (
    <time dateTime={of} title={of}>
      {clock(of)}
    </time>
  );
}
