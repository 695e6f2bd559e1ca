import type { ComponentProps, ReactNode } from 'react';

export type Fields = Record<string, string | undefined>;

/** Hands over the fields that aren't empty, the pressed button's among them. */
export function Form({
  onFields,
  ...props
}: ComponentProps<'form'> & { onFields: (fields: Fields) => void }): ReactNode {
  return (
    <form
      {...props}
      onSubmit={(event) => {
        event.preventDefault();
        const { submitter } = event.nativeEvent as SubmitEvent;
        const entries = [...new FormData(event.currentTarget, submitter)];
        onFields(Object.fromEntries(entries.filter(([, value]) => value !== '')) as Fields);
      }}
    />
  );
}

export function Field({ label, ...props }: ComponentProps<'input'> & { label: string }): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <input autoComplete="off" {...props} />
    </label>
  );
}
