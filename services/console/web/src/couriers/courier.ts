import { call, listAll } from '../api/call.ts';

export interface Courier {
  courierId: string;
  name: string;
  zone: string;
  active: boolean;
}

export const COURIERS = '/dispatch/admin/couriers';

/** Give it only what the person changed: the page's copy of the rest may be out of date. */
export function changeCourier(courierId: string, changes: Partial<Courier>): Promise<Courier> {
  return call('PATCH', `${COURIERS}/${encodeURIComponent(courierId)}`, changes);
}

export async function zoneWithoutCourier(): Promise<string> {
  const couriers = await listAll<Courier>(COURIERS);
  const served = new Set(couriers.filter((one) => one.active).map((one) => one.zone));
  let zone = 'island';
  for (let next = 2; served.has(zone); next++) zone = `island-${next}`;
  return zone;
}
