/** A file name with the local date and time, as `stem_2030-01-31_23-59-59`. */
export function stampedName(stem: string, date: Date = new Date()): string {
  const local = new Date(date.getTime() - 60_000 * date.getTimezoneOffset());
  return `${stem}_${local.toISOString().slice(0, 19).replace("T", "_").replaceAll(":", "-")}`;
}
