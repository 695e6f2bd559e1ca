import type { IncidentDetail } from '@waybill/messaging';
import { type ReactNode, useId, useState } from 'react';
import { call, hasStatus } from '../api/call.ts';
import { useAction } from '../parts/action.ts';
import { Dialog } from '../parts/dialog.tsx';
import type { Fields } from '../parts/form.tsx';
import { INCIDENTS } from './filter.ts';
import { useForce } from './force.tsx';
import { Signature, signatureOf } from './signature.tsx';

const ABOUT_THE_BODY = 'body: ';

/** A byte that is not UTF-8 becomes �. */
function textOf({ body, bodyEncoding }: IncidentDetail): string {
  if (bodyEncoding === 'utf8') return body;
  return new TextDecoder().decode(Uint8Array.from(atob(body), (byte) => byte.charCodeAt(0)));
}

interface Props {
  incident: IncidentDetail;
  onClose: () => void;
}

export function EditDialog({ incident, onClose }: Props): ReactNode {
  const { id, reason, error } = incident;
  const [body, setBody] = useState(() => textOf(incident));
  // They stay while the person mends them one by one, until the next try.
  const [problems, setProblems] = useState(reason === 'invalid_message' ? error : '');
  const { force, canReplay, checkbox } = useForce([incident]);
  const title = `Edit and replay incident ${id}`;
  const replaying = useAction(title, (fields: Fields) => {
    const request = { ...signatureOf(fields), force, body };
    return call('POST', `${INCIDENTS}/${id}/replay`, request).catch((failure: Error) => {
      if (!hasStatus(failure, 400) || !failure.message.startsWith(ABOUT_THE_BODY)) throw failure;
      setProblems(failure.message.slice(ABOUT_THE_BODY.length));
      throw new Error('The body is refused, so nothing was sent.');
    });
  });

  const confirm = canReplay(incident) ? 'Replay with this body' : undefined;
  return (
    <Dialog title={title} action={replaying} confirm={confirm} onClose={onClose}>
      <p className="muted">
        Only {incident.subscriber} gets the new body. The incident keeps the original.
      </p>
      <BodyField text={body} problems={problems} onChange={setBody} />
      <Signature />
      {checkbox}
    </Dialog>
  );
}

interface BodyFieldProps {
  text: string;
  /** As the schema puts them: `field: cause; field: cause`. */
  problems: string;
  onChange: (text: string) => void;
}

function BodyField({ text, problems, onChange }: BodyFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>
        <span>Body</span>
      </label>
      <textarea
        id={id}
        value={text}
        spellCheck={false}
        aria-invalid={problems !== ''}
        aria-describedby={`${id}-problems`}
        onChange={({ target }) => onChange(target.value)}
      />
      {problems && (
        <pre id={`${id}-problems`} className="notice bad">
          {problems.replace(/; (?=[\w.]+: )/g, '\n')}
        </pre>
      )}
    </div>
  );
}
