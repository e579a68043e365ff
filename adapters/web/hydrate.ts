// Runs in the browser. An island that fails spares the others, and opens the page's failure dialog.
import { h, hydrate } from "preact";

function showFailure(): void {
  const dialog = document.querySelector<HTMLDialogElement>("dialog[data-failure]");
  if (dialog && !dialog.open) dialog.showModal();
}

async function hydrateIsland(root: HTMLElement): Promise<void> {
  const { default: Island } = await import(root.dataset.island ?? "");
  hydrate(h(Island, JSON.parse(root.nextElementSibling?.textContent ?? "{}")), root);
}

// Errors of browser extensions and other origins are not the page's failure.
addEventListener("error", (event) => event.filename?.startsWith(location.origin) && showFailure());
addEventListener("unhandledrejection", showFailure);

document.querySelectorAll<HTMLElement>("[data-island]").forEach(hydrateIsland);
