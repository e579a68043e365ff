/** A spreadsheet that takes the IMEI for a number adds separators, zero decimals or an exponent. */
export function withoutNumberFormat(cell: string): string {
  return cell.replace(/^(\d)[.,](\d{14})e\+?14$/i, "$1$2").replace(/[.,]0{1,2}$/, "").replace(
    /^\d{3}([.,']\d{3}){4}$/,
    (grouped) => grouped.replaceAll(/\D/g, ""),
  );
}

/** Or it writes 3.56938E+14, and then the digits are gone. */
export function isRounded(cell: string): boolean {
  return /^\d([.,]\d+)?e\+?14$/i.test(withoutNumberFormat(cell));
}
