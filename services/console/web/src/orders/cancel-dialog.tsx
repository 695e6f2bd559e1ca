import type { ReactNode } from 'react';
import { call } from '../api/call.ts';
import { useAction } from '../parts/action.ts';
import { Dialog } from '../parts/dialog.tsx';
import { orderPath } from './order.ts';

interface Props {
  orderId: string;
  onClose: () => void;
}

export function CancelDialog({ orderId, onClose }: Props): ReactNode {
  const name = `Cancel order ${orderId}`;
  const cancelling = useAction(name, () => call('POST', `/order${orderPath(orderId)}/cancel`));
  return (
    <Dialog
      title={`${name}?`}
      action={cancelling}
      confirm="Cancel the order"
      dismiss="Keep it"
      onClose={onClose}
    >
      <p className="muted">
        Its courier is freed, its points are taken back, and what was charged is refunded. This
        can't be undone.
      </p>
    </Dialog>
  );
}
