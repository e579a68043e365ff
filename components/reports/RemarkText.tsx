import type { ReactElement } from "react";
import type { Remark } from "@/adapters/reports/description.ts";
import { withQuery } from "../links.ts";

/** `url` is the page that it stands on. */
export function RemarkText(
  { remark: { text, links = [] }, url }: { remark: Remark; url: URL },
): ReactElement {
  return (
    <>
      {text}
      {links.map(({ text, path, leadsBack }, index) => [
        index === 0 ? " " : ", ",
        path ? <a key={index} href={leadsBack ? openedFrom(url, path) : path}>{text}</a> : text,
      ])}
    </>
  );
}

function openedFrom(url: URL, path: string): string {
  return withQuery(path, { opener: withQuery(url, {}) }) + new URL(path, url).hash;
}
