import { withQuery } from "@/components/links.ts";

/** Keeps what the page shows in its URL, so that reloading or sharing it gives the same view. */
export function rememberInUrl(changes: Parameters<typeof withQuery>[1]): void {
  history.replaceState(history.state, "", withQuery(location.href, changes));
}

/** A link's click handler that leaves "open in new tab" and the like to the browser. */
export function insteadOfFollowing(act: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    act();
  };
}
