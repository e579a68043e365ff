import { type Outcome, refuse, succeed } from "./outcome.ts";

export function without<Item extends { id: string }>(items: readonly Item[], id: string): Outcome<Item[]> {
  const rest = items.filter((item) => item.id !== id);
  return rest.length < items.length ? succeed(rest) : refuse("notFound", "ItemNotFound");
}
