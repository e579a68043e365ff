// Deno's watcher runs this anew at every change, so a new route or island needs no other step.
import { updateManifest } from "@/adapters/web/mod.ts";

await updateManifest(Deno.cwd(), { write: true });
const { main } = await import("@/main.ts");
await main();
