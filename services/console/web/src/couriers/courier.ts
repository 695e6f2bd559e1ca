import { call, type Page, withQuery } from '../api/call.ts';

export interface Courier {
  courierId: string;
  name: string;
  zone: string;
  active: boolean;
}

export const COURIERS = '/dispatch/admin/couriers';

export function saveCourier({ courierId, ...fields }: Courier): Promise<Courier> {
  return call('PUT', `${COURIERS}/${encodeURIComponent(courierId)}`, fields);
}

async function allCouriers(cursor?: string): Promise<Courier[]> {
  const page = await call<Page<Courier>>('GET', withQuery(COURIERS, { limit: 500, cursor }));
  return page.nextCursor ? [...page.items, ...(await allCouriers(page.nextCursor))] : page.items;
}

/** Saving would silently replace a courier that has this id. */
export async function addCourier(courier: Courier): Promise<Courier> {
  if ((await allCouriers()).some(({ courierId }) => courierId === courier.courierId)) {
    throw new Error(`There is a courier with the id ${courier.courierId} already.`);
  }
  return saveCourier(courier);
}

export async function zoneWithoutCourier(): Promise<string> {
  const served = new Set((await allCouriers()).filter((one) => one.active).map((one) => one.zone));
  let zone = 'island';
  for (let next = 2; served.has(zone); next++) zone = `island-${next}`;
  return zone;
}
