/** Stands in for Autoplan on loopback, and takes every report. */
export function serveAutoplanStandIn(): Deno.HttpServer<Deno.NetAddr> {
  return Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    () => new Response(null, { status: 204 }),
  );
}
