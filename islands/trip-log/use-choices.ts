import { useRef, useState } from "react";
import { PATHS } from "@/components/links.ts";
import type { TripType } from "@/domain/units/mod.ts";
import { askServer } from "../shared/server.ts";
import type { Choices } from "./view.ts";

/** Shows a choice at once, and takes it back if the server does not. */
export function useChoices(
  onFailure: (error: unknown) => void,
): [Choices, (id: string, type: TripType) => void] {
  const [saved, setSaved] = useState<Choices>({});
  const [pending, setPending] = useState<[string, TripType][]>([]);
  // One request at a time, so that the last tap is also the last decision.
  const line = useRef<Promise<void>>(Promise.resolve());

  function choose(id: string, type: TripType): void {
    setPending((waiting) => [...waiting, [id, type]]);
    line.current = line.current
      .then(() =>
        askServer(PATHS.tripLog, {
          method: "POST",
          body: new URLSearchParams({ ids: id, type }),
          keepalive: true,
        })
      )
      .then(() => setSaved((choices) => ({ ...choices, [id]: type })), onFailure)
      .then(() => setPending((waiting) => waiting.slice(1)));
  }

  return [{ ...saved, ...Object.fromEntries(pending) }, choose];
}
