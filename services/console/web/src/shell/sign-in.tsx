import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { SESSION, setSignedIn } from '../api/cache.ts';
import { call } from '../api/call.ts';
import { Field, Form } from '../parts/form.tsx';
import { Failure } from '../parts/loaded.tsx';
import logo from './logo.svg';

export function SignIn(): ReactNode {
  const signIn = useMutation({
    mutationFn: (fields: object) => call('POST', SESSION, fields),
    onSuccess: () => setSignedIn(true),
    // The token is forgotten with the form.
    gcTime: 0,
  });
  return (
    <main className="sign-in">
      <Form className="card padded" onFields={(fields) => signIn.mutate(fields)}>
        <img src={logo} alt="" />
        <h1>Sign in to Waybill</h1>
        <p className="muted">
          The token is the <code>ADMIN_TOKEN</code> that the services were started with.
        </p>
        <Field
          label="Admin token"
          name="token"
          type="password"
          autoComplete="current-password"
          required
          autoFocus
        />
        <Failure error={signIn.error} />
        <button type="submit" className="primary">
          Sign in
        </button>
      </Form>
    </main>
  );
}
