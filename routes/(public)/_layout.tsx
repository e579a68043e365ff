import { define } from "@/adapters/http/page-state.ts";
import { PublicShell } from "@/components/layout/Shell.tsx";

export default define.layout(function PublicLayout({ Component, state, url }) {
  return (
    <PublicShell state={state} url={url}>
      <Component />
    </PublicShell>
  );
});
