// A screen's fields as an address, such as `#play?board=6&moves=a1-b3`, and back.

import type { Fields, Screen } from "./screen";

export interface Place {
  screen: Screen;
  fields: Fields;
}

export function addressOf({ screen, fields }: Place): string {
  const changed = Object.entries(fields).filter(([name, text]) => text !== screen.defaults[name]);
  return `#${screen.name}${changed.length > 0 ? "?" : ""}${new URLSearchParams(changed).toString()}`;
}

export function screenAt(address: string, screens: Screen[]): Screen | undefined {
  const name = address.split("?", 1)[0]?.slice(1) ?? "";
  return name === "" ? screens[0] : screens.find((screen) => screen.name === name);
}

/** Throws if the address is damaged. */
export function placeAt(address: string, screens: Screen[]): Place {
  const screen = screenAt(address, screens);
  if (!screen) throw new Error("It names no screen");
  const fields = { ...screen.defaults };
  const given = new URLSearchParams(address.slice(screen.name.length + 1));
  for (const [name, text] of given) {
    if (!Object.hasOwn(fields, name)) throw new Error(`This screen has no “${name}”`);
    if (given.getAll(name).length > 1) throw new Error(`It has “${name}” twice`);
    fields[name] = text;
  }
  screen.check(fields);
  return { screen, fields };
}
