import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { withQuery } from '../api/call.ts';
import { useAddressFields } from '../parts/address.ts';
import { Field, Form, useDraft } from '../parts/form.tsx';
import { View } from '../parts/view.tsx';
import { FoundOrders } from './found-orders.tsx';
import { RecentOrders } from './recent-orders.tsx';

export function OrdersPage(): ReactNode {
  const [, navigate] = useLocation();
  const { q, status, cursor } = useAddressFields();
  const text = q?.trim();
  const { bind } = useDraft(q ?? '');
  return (
    <View title="Orders" lead="Where each order's messages are, and what became of them.">
      <search className="card padded">
        <Form className="fields" onFields={(fields) => navigate(withQuery('/orders', fields))}>
          <Field type="search" {...bind('q', q)} />
          <button type="submit" className="primary">
            Search
          </button>
        </Form>
      </search>
      {text ? (
        <FoundOrders text={text} cursor={cursor} />
      ) : (
        <RecentOrders status={status} cursor={cursor} />
      )}
    </View>
  );
}
