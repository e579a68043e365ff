const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** As an element's content. XML cannot hold most control characters at all, so they become spaces. */
export function xmlText(text: string): string {
  return text.replaceAll(/[&<>]/g, (sign) => ENTITIES[sign] ?? sign)
    .replaceAll(/(?![\t\n])[\p{Cc}\ufffe\uffff]/gu, " ");
}

export function xmlAttribute(text: string): string {
  return xmlText(text).replaceAll('"', "&quot;");
}
