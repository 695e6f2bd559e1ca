import type { ReactNode } from 'react';
import { Field, type Fields } from '../parts/form.tsx';

/** The fields that go into an incident's history. */
export function Signature({ needsNote = false }: { needsNote?: boolean }): ReactNode {
  return (
    <>
      <Field
        name="note"
        hint={needsNote ? 'why?' : 'optional'}
        required={needsNote}
        maxLength={2000}
      />
      <Field name="actor" hint="optional" autoComplete="name" maxLength={255} />
    </>
  );
}

export function signatureOf({ note, actor = 'console' }: Fields): Fields {
  return { note, actor };
}
