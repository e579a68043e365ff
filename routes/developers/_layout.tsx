import { define } from "@/adapters/http/page-state.ts";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { Shell } from "@/components/layout/Shell.tsx";

/** Open to visitors, since a customer's developer is often given a token and no login. */
export default define.layout(function DevelopersLayout({ Component, state, url }) {
  return (
    <Shell state={state} url={url}>
      <Stylesheet of="developers" />
      <div class="page page-narrow developers">
        {state.actor.kind === "visitor" && <h1>{state.title}</h1>}
        <Component />
      </div>
    </Shell>
  );
});
