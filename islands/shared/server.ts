/** A request that the server refused with a reason, which is already in the user's language. */
export class Refused extends Error {}

/** Fetches from one of the page's own routes. An ended session leads to the login page. */
export async function askServer<T>(address: string, init: RequestInit = {}): Promise<T> {
  const response = await fetch(address, { ...init, headers: { accept: "application/json" } });
  // The page is asked for again, so that a login leads back to it and not to this data.
  if (response.redirected) location.assign(location.pathname + location.search);
  const answer = await response.json();
  if (!response.ok) throw new Refused(answer.message);
  return answer;
}

export function reasonOf(error: unknown, otherwise: string): string {
  return error instanceof Refused ? error.message : otherwise;
}
