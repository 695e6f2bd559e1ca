import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { call } from '../api/call.ts';
import { type Action, useAction } from '../parts/action.ts';
import { Dialog } from '../parts/dialog.tsx';
import { ActionForm, Field, type Fields, useDraft } from '../parts/form.tsx';
import { COURIERS, type Courier, changeCourier } from './courier.ts';

export function AddCourier(): ReactNode {
  const adding: Action<Fields, Courier> = useAction(
    'Add courier',
    (fields: Fields) =>
      call<Courier>('POST', COURIERS, { ...fields, courierId: fields.courierId?.trim() }),
    () => adding.form.current?.reset(),
  );
  return (
    <ActionForm className="padded stack" action={adding}>
      <div className="fields">
        <Field name="courierId" placeholder="island-1" required />
        <Field name="name" placeholder="Courier 1, island" required />
        <Field name="zone" placeholder="island" required />
        <button type="submit" className="primary">
          Add courier
        </button>
      </div>
      <p role="status" className="muted">
        {adding.answer && (
          <>
            Added {adding.answer.courierId}. Orders that failed for want of a courier still need a{' '}
            <Link href="/incidents?errorCode=no_courier">replay</Link>.
          </>
        )}
      </p>
    </ActionForm>
  );
}

interface Props {
  courier: Courier;
  onClose: () => void;
}

export function EditCourier({ courier: { courierId, name, zone }, onClose }: Props): ReactNode {
  const { typed, bind } = useDraft(courierId);
  const title = `Edit ${courierId}`;
  const saving = useAction(title, () => changeCourier(courierId, typed));
  const confirm = Object.keys(typed).length > 0 ? 'Save' : undefined;
  return (
    <Dialog title={title} action={saving} confirm={confirm} onClose={onClose}>
      <Field {...bind('name', name)} required />
      <Field {...bind('zone', zone)} required />
    </Dialog>
  );
}
