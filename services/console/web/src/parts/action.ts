import { useMutation } from '@tanstack/react-query';
import { type RefObject, useRef } from 'react';
import { useToast } from './toast.tsx';

/** Something that a person has the console do. */
export interface Action<Input, Answer = unknown> {
  /** Does nothing while the last start is still under way. */
  start(input: Input): void;
  isPending: boolean;
  answer: Answer | undefined;
  failure: Error | null;
  forgetFailure(): void;
  /** The form that shows its failure, while that is on the page. */
  form: RefObject<HTMLFormElement | null>;
}

/** A failure is never lost: with no form on the page to show it, it becomes a toast. */
export function useAction<Input, Answer>(
  name: string,
  run: (input: Input) => Promise<Answer>,
  onDone?: (answer: Answer) => void,
): Action<Input, Answer> {
  const toast = useToast();
  const form = useRef<HTMLFormElement>(null);
  const { mutate, isPending, data, error, reset } = useMutation({
    mutationFn: run,
    onMutate: () => toast.withdraw(name),
    onSuccess: onDone,
    onError(failure) {
      if (!form.current) toast.show(name, failure);
    },
  });
  return {
    start: (input) => void (isPending || mutate(input)),
    isPending,
    answer: data,
    failure: error,
    forgetFailure: () => void (error && reset()),
    form,
  };
}
