import type { Subscriber } from '#overview';

/** Two services may each have a subscriber of one name. */
export function keyOf({ service, name }: Subscriber): string {
  return `${service}/${name}`;
}

export interface DialogProps {
  subscriber: Subscriber;
  onClose: () => void;
}
