import { type Config, URL_SETTINGS } from './config.ts';

/** A service that the console calls, and the token to call it with. */
export interface Upstream {
  name: string;
  url: string;
  token: string;
  /** It may be right that none runs. */
  isOptional: boolean;
}

export const OTHER_TOKEN = "refuses the console's ADMIN_TOKEN";

export function upstreamsOf(config: Config): Upstream[] {
  const own = Object.entries(URL_SETTINGS).map(([name, key]) => ({ name, url: config[key] }));
  return [...own, ...config.EXTRA_SERVICES].map(({ name, url }) => ({
    name,
    url,
    token: config.ADMIN_TOKEN,
    isOptional: name === 'payment' && !config.expectsPayment,
  }));
}

/** `callback` has neither an outbox nor an inbox, and runs only in its mode. */
export function withoutCallback(upstreams: Upstream[]): Upstream[] {
  return upstreams.filter(({ name }) => name !== 'callback');
}
