import { useRef, useState } from "react";
import { PATHS } from "@/components/links.ts";
import type { TripType } from "@/domain/units/mod.ts";
import { askServer } from "../shared/server.ts";
import type { Choices } from "./view.ts";

interface Choosing {
  choices: Choices;
  choose(id: string, type: TripType): void;
  /** The last choice, once it is saved and no other is on its way. */
  undoable: { id: string; type: TripType; editId: string } | null;
  forgetUndoable(): void;
}

/** Shows a choice at once, and takes it back if the server does not. */
export function useChoices(onFailure: (error: unknown) => void): Choosing {
  const [saved, setSaved] = useState<Choices>({});
  const [pending, setPending] = useState<[string, TripType][]>([]);
  const [last, setLast] = useState<Choosing["undoable"]>(null);
  // One request at a time, so that the last tap is also the last decision.
  const line = useRef<Promise<void>>(Promise.resolve());

  async function save(id: string, type: TripType): Promise<void> {
    setLast(null);
    const { editId } = await askServer<{ editId: string }>(PATHS.tripLog, {
      method: "POST",
      body: new URLSearchParams({ ids: id, type }),
      keepalive: true,
    });
    setSaved((choices) => ({ ...choices, [id]: type }));
    setLast({ id, type, editId });
  }

  return {
    choices: { ...saved, ...Object.fromEntries(pending) },
    choose(id, type) {
      setPending((waiting) => [...waiting, [id, type]]);
      line.current = line.current.then(() => save(id, type)).catch(onFailure)
        .then(() => setPending((waiting) => waiting.slice(1)));
    },
    undoable: pending.length === 0 ? last : null,
    forgetUndoable: () => setLast(null),
  };
}
