import { defineSignedIn } from "@/adapters/http/page-state.ts";
import { Shell } from "@/components/layout/Shell.tsx";

export default defineSignedIn.layout(function PortalLayout({ Component, state, url }) {
  return (
    <Shell state={state} url={url}>
      <Component />
    </Shell>
  );
});
