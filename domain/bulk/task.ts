import type { Planner } from "@/domain/commands/mod.ts";
import {
  featurePlanner,
  type FeatureSettings,
  intervalPlanner,
  outputPlanner,
} from "@/domain/hardware/mod.ts";
import { type Problem, refuse, succeed, type UserActor } from "@/domain/kernel/mod.ts";
import { MAX_ITEMS_OF_UNIT, type OutputNumber } from "@/domain/units/mod.ts";

export const BULK_KINDS = ["profile", "sendInterval", "department", "tag", "output"] as const;

/** It holds copies of names and settings, so a later edit of a list or a profile changes no task. */
export type BulkAction =
  | { kind: "profile"; name: string; settings: FeatureSettings }
  | { kind: "sendInterval"; seconds: number }
  | { kind: "department" | "tag"; name: string; itemId: string; remove: boolean }
  | { kind: "output"; output: OutputNumber; on: boolean };

export interface BulkTask {
  id: string;
  accountId: string;
  action: BulkAction;
  units: number;
  /** It is done with this user's access, as that is when each unit's turn comes. */
  userId: string;
  byName: string;
  createdAtMs: number;
}

/** One unit's part of a task. */
export interface BulkItem {
  index: number;
  unitId: string;
  imei: string;
  name: string;
  stage: "pending" | "applied" | "failed" | "cancelled";
  problem: Problem | null;
  /** The commands that applying it put in the unit's queue. */
  commandNumbers: number[];
}

type TaskRef = Pick<BulkTask, "accountId" | "id">;

export const keys = {
  tasks: (accountId: string): Deno.KvKey => ["bulkTasks", accountId],
  task: ({ accountId, id }: TaskRef): Deno.KvKey => ["bulkTasks", accountId, id],
  items: ({ accountId, id }: TaskRef): Deno.KvKey => ["bulkItems", accountId, id],
  item: (task: TaskRef, index: number): Deno.KvKey => [...keys.items(task), index],
  /** The tasks that have pending items. */
  allDue: (): Deno.KvKey => ["bulkTasksDue"],
  due: ({ accountId, id }: TaskRef): Deno.KvKey => ["bulkTasksDue", accountId, id],
};

export function plannerOf(action: BulkAction, actor: UserActor): Planner {
  switch (action.kind) {
    case "profile":
      return featurePlanner(action.settings);
    case "sendInterval":
      return intervalPlanner(actor, action.seconds);
    case "output":
      return outputPlanner(action.output, action.on);
    default:
      return (unit) => {
        const field = action.kind === "tag" ? "tagIds" : "departmentIds";
        const ids = [
          ...unit[field].filter((id) => id !== action.itemId),
          ...action.remove ? [] : [action.itemId],
        ];
        if (ids.length > MAX_ITEMS_OF_UNIT) {
          return refuse("invalid", "TooManyItems", { max: MAX_ITEMS_OF_UNIT });
        }
        return succeed({ unit: { ...unit, [field]: ids } });
      };
  }
}
