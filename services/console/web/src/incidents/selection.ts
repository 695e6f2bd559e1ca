import type { Incident } from '@waybill/messaging';
import { type ComponentProps, useState } from 'react';

interface Selection {
  selected: Incident[];
  clear(): void;
  /** The props of a checkbox that stands for all of these. */
  checkboxFor(incidents: Incident[]): ComponentProps<'input'>;
}

/** A tick stays until the person takes it back or acts, also when its row is no longer in sight. */
export function useSelection(): Selection {
  const [ticked, setTicked] = useState(new Map<number, Incident>());
  return {
    selected: [...ticked.values()],
    clear: () => setTicked(new Map()),
    checkboxFor: (incidents) => ({
      type: 'checkbox',
      checked: incidents.every(({ id }) => ticked.has(id)),
      onChange({ target }) {
        const next = new Map(ticked);
        for (const incident of incidents) {
          if (target.checked) next.set(incident.id, incident);
          else next.delete(incident.id);
        }
        setTicked(next);
      },
    }),
  };
}
