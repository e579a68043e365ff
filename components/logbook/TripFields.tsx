// The fields that the pages for trips, and the dialog for a rule, share.
import type { ReactElement } from "react";
import type { Ask } from "@/adapters/http/answers.ts";
import type { Fields } from "@/adapters/http/body.ts";
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import { type ListItem, listItems, listOtherKinds } from "@/domain/lists/mod.ts";
import { listDrivers, MAX_PURPOSE_LENGTH } from "@/domain/trips/mod.ts";
import type { TripType } from "@/domain/units/mod.ts";
import { Field, type Options, Select } from "../forms/Field.tsx";
import { fieldId, useForm } from "../forms/form.ts";
import { itemOptions, optionsOf } from "../options.ts";
import { TYPE_LABELS } from "./words.ts";

export interface TripLists {
  kinds: ListItem[];
  projects: ListItem[];
  purposes: string[];
  drivers: ListItem[];
}

export async function tripListsOf(ask: Ask): Promise<TripLists> {
  const [kinds, projects, purposes, drivers] = await Promise.all([
    ask(listOtherKinds),
    ask(listItems, { kind: "projects" }),
    ask(listItems, { kind: "purposes" }),
    ask(listDrivers),
  ]);
  return { kinds, projects, drivers, purposes: purposes.map(({ name }) => name) };
}

/** A type and a kind of "other" are one choice in a form, so that the two cannot contradict each other. */
export function typeOptions(kinds: readonly ListItem[], t: Translate): Options {
  const named = itemOptions(kinds).map(([id, name]) => [`other:${id}`, `${t("Other")}: ${name}`] as const);
  return [...optionsOf(t, TYPE_LABELS), ...named];
}

export function typeChoiceOf(type: TripType, kindId: string | null | undefined): string {
  return kindId ? `${type}:${kindId}` : type;
}

export function withTypeChoice(fields: Fields): Fields {
  const [type, kindId = null] = typeof fields.type === "string" ? fields.type.split(":") : [];
  return { ...fields, type, kindId };
}

/** An item that has since been removed from its list is still offered to the trip that has it. */
export function including(items: readonly ListItem[], item: ListItem | null): readonly ListItem[] {
  return item && !items.some(({ id }) => id === item.id) ? [...items, item] : items;
}

/** An account with no projects is not asked. */
export function ProjectField({ projects }: { projects: readonly ListItem[] }): ReactElement | null {
  const { t } = useForm();
  if (projects.length === 0) return null;
  return (
    <Select name="projectId" label="Project" options={[["", t("NoneNeuter")], ...itemOptions(projects)]} />
  );
}

interface SuggestingProps {
  name: string;
  label: MessageKey;
  maxlength?: number;
  placeholder?: string;
  suggestions: readonly string[];
}

export function SuggestingField({ suggestions, ...field }: SuggestingProps): ReactElement {
  const id = `${fieldId(useForm(), field.name)}-suggestions`;
  return (
    <>
      <Field maxlength={MAX_PURPOSE_LENGTH} {...field} list={id} autocomplete="off" />
      <datalist id={id}>{suggestions.map((text) => <option key={text} value={text} />)}</datalist>
    </>
  );
}
