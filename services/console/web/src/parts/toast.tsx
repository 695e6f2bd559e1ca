import { createContext, type ReactNode, use, useState } from 'react';
import { Failure } from './failure.tsx';

const SHOWN_MS = 8000;

interface Toaster {
  /** How the action of this name ended. Words leave by themselves; a failure stays to be read. */
  show(name: string, outcome: string | Error): void;
  withdraw(name: string): void;
}

interface Toast {
  name: string;
  outcome: string | Error;
}

const Context = createContext<Toaster>({ show() {}, withdraw() {} });

export function useToast(): Toaster {
  return use(Context);
}

/** It outlives every page, since an action may end after the person has gone on. */
export function Toasts({ children }: { children: ReactNode }): ReactNode {
  const [toasts, setToasts] = useState<Toast[]>([]);
  const remove = (matches: (toast: Toast) => boolean): void =>
    setToasts((all) => all.filter((one) => !matches(one)));
  const withdraw = (name: string): void => remove((one) => one.name === name);
  const show: Toaster['show'] = (name, outcome) => {
    const toast = { name, outcome };
    withdraw(name);
    setToasts((all) => [...all, toast]);
    if (typeof outcome === 'string') setTimeout(() => remove((one) => one === toast), SHOWN_MS);
  };
  return (
    <Context value={{ show, withdraw }}>
      {children}
      <div role="status" className="toasts">
        {toasts.map(({ name, outcome }) => (
          <div key={name}>
            {typeof outcome === 'string' ? (
              <p className="notice busy">{outcome}</p>
            ) : (
              <Failure error={outcome} prefix={`“${name}” failed: `} />
            )}
            <button type="button" onClick={() => withdraw(name)}>
              Dismiss
            </button>
          </div>
        ))}
      </div>
    </Context>
  );
}
