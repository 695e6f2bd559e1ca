/** A service that the console calls, and the token to call it with. */
export interface Upstream {
  name: string;
  url: string;
  token: string;
}

export const OTHER_TOKEN = "refuses the console's ADMIN_TOKEN";
