import { type ReactElement, useEffect, useState } from "react";

interface ListFilterProps {
  /** Its rows are marked `data-row`, and may be grouped by `data-tab`. */
  listId: string;
  searchLabel: string;
  /** For rows with a checkbox. */
  allLabel?: string;
  tabs?: readonly (readonly [tab: string, label: string])[];
}

/** Narrows a list that the server has rendered whole. Hidden rows are still posted. */
export default function ListFilter(
  { listId, searchLabel, allLabel, tabs = [] }: ListFilterProps,
): ReactElement {
  const [search, setSearch] = useState("");
  const [tab, setTab] = useState(tabs[0]?.[0]);
  const [allTicked, setAllTicked] = useState(false);
  const inList = <Part extends HTMLElement>(
    selector: string,
  ): Part[] => [...document.querySelectorAll<Part>(`#${listId} ${selector}`)];
  const shownBoxes = (): HTMLInputElement[] =>
    inList<HTMLInputElement>("input:enabled").filter((box) => !box.closest("[hidden]"));

  useEffect(() => {
    for (const group of inList("[data-tab]")) group.hidden = group.dataset.tab !== tab;
    for (const row of inList("[data-row]")) {
      row.hidden = !row.textContent.toLowerCase().includes(search.trim().toLowerCase());
    }
    const follow = (): void =>
      setAllTicked(shownBoxes().length > 0 && shownBoxes().every(({ checked }) => checked));
    follow();
    const list = document.getElementById(listId);
    list?.addEventListener("change", follow);
    return () => list?.removeEventListener("change", follow);
  }, [search, tab]);

  return (
    <div class="list-filter needs-script">
      <div class="field">
        <input
          type="search"
          placeholder={searchLabel}
          aria-label={searchLabel}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      </div>
      {allLabel && (
        <label class="checkbox">
          <input
            type="checkbox"
            checked={allTicked}
            onChange={({ currentTarget: { checked } }) => {
              for (const box of shownBoxes()) box.checked = checked;
              setAllTicked(checked);
            }}
          />
          <span>{allLabel}</span>
        </label>
      )}
      {tabs.length > 0 && (
        <div class="chips">
          {tabs.map(([name, label]) => (
            <button
              key={name}
              class="chip"
              type="button"
              aria-pressed={name === tab}
              onClick={() => setTab(name)}
            >
              {label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
