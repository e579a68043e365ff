import { define } from "@/adapters/http/page-state.ts";
import { useAsset } from "@/adapters/web/mod.ts";
import { Shell } from "@/components/layout/Shell.tsx";

/** Open to visitors, since a customer's developer is often given a token and no login. */
export default define.layout(function DevelopersLayout({ Component, state, url }) {
  return (
    <Shell state={state} url={url}>
      <link rel="stylesheet" href={useAsset("developers.css")} />
      <div class="page page-narrow developers">
        {state.actor.kind === "visitor" && <h1>{state.title}</h1>}
        <Component />
      </div>
    </Shell>
  );
});
