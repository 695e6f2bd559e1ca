import type { Order } from '@waybill/contracts';

export interface TrackedOrder extends Order {
  delivery: { status: string; messageId: string | null; subscribers: Record<string, string> };
}

export interface Dispatch {
  courierId: string;
}

export const MESSAGES = '/order/admin/messages';

export function orderPath(orderId: string): string {
  return `/orders/${encodeURIComponent(orderId).replaceAll('%3A', ':')}`;
}
