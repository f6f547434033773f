// Numbers and errors as they are shown.

/** An error may quote what was typed, which may be of any length. */
const LONGEST_CAUSE = 700;

export function grouped(number: number): string {
  return number.toLocaleString("en-GB");
}

export function counted(number: number, thing: string): string {
  return `${grouped(number)} ${thing}${number === 1 ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The error as a sentence. */
export function causeOf(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  if (text.length > LONGEST_CAUSE) return `${text.slice(0, LONGEST_CAUSE)}…`;
  return text.endsWith(".") ? text : `${text}.`;
}

/** The items of a field such as `a1-b3-c5`. */
export function items(list: string): string[] {
  return list === "" ? [] : list.split("-");
}
