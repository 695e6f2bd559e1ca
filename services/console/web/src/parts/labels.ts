/** What the forms call the API's fields. */
export const LABELS: Record<string, string> = {
  actor: 'Your name',
  courierId: 'Id',
  errorCode: 'Error code',
  name: 'Name',
  note: 'Note',
  orderContent: 'Content',
  q: 'Order id or user id',
  reason: 'Reason',
  since: 'From',
  status: 'Status',
  subject: 'Order id',
  subscriber: 'Subscriber',
  token: 'Admin token',
  until: 'Until',
  userId: 'User',
  zone: 'Zone',
};

/** A problem's detail is `field: cause; field: cause`. */
export function withLabels({ message }: Error): string {
  return message.replace(/(?<=^|; )\w+(?=: )/g, (field) => LABELS[field] ?? field);
}
