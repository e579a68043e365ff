/** As the reader's language orders it, and "Van 9" before "Van 10". Runs in the browser too. */
export function byText(locale: string): (a: string, b: string) => number {
  return new Intl.Collator(locale, { numeric: true }).compare;
}

export function byName(locale: string): (a: { name: string }, b: { name: string }) => number {
  const compare = byText(locale);
  return (a, b) => compare(a.name, b.name);
}
