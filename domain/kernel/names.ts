/** Swedish order puts the Nordic letters after Z, where Norwegians look for them too. "Van 9" precedes "Van 10". */
export const compareNames: (a: string, b: string) => number =
  new Intl.Collator("sv", { numeric: true }).compare;
