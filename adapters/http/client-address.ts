/** Anyone can write `X-Forwarded-For`, so it is followed only as far back as the declared proxies go. */
export function clientAddress(req: Request, peer: string, trustedProxies: readonly string[]): string {
  const forwarded = req.headers.get("x-forwarded-for")?.split(",").map((address) => address.trim()) ?? [];
  const hops = [...forwarded, peer.replace(/^::ffff:/, "")];
  return hops.findLast((address) => !trustedProxies.includes(address)) ?? peer;
}
