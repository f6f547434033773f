// What every screen is: some fields of text, which the address holds, and a view of them.

import type { ComponentType } from "preact";

export type Fields<F = Record<string, string>> = Record<keyof F, string>;

/** Each change throws if the screen refuses the fields, and then changes nothing. */
export interface Props<F> {
  fields: F;
  /** A small change, which Back passes over. */
  update: (change: Partial<F>) => void;
  /** A change that Back takes back. */
  visit: (change: Partial<F>) => void;
}

export interface Screen<F extends Fields<F> = Fields> {
  /** Its word in the address. */
  name: string;
  /** Shared addresses leave these out, so they must never change. */
  defaults: F;
  /** Throws if the fields make no sense. It must be quick. */
  check: (fields: F) => unknown;
  View: ComponentType<Props<F>>;
}

/** Forgets which fields a screen has. The page only ever gives it those of its defaults. */
export function defineScreen<F extends Fields<F>>(screen: Screen<F>): Screen {
  return screen as unknown as Screen;
}
