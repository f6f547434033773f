// The browser's history. An entry keeps the whole address, even if the bar shows less of it.

import { shown } from "./address";
import { recall, remember } from "./browser";

/** Safari refuses more than 100 changes in 10 seconds, and Chrome more than 200. */
const BURST = 90;
const PERIOD = 10_000;

let recent: number[] = [];
let delayed: { timer: number; address: string } | undefined;
const latest = new Map<string, string>();

export function currentAddress(): string {
  clearTimeout(delayed?.timer);
  delayed = undefined;
  const kept: unknown = history.state;
  return typeof kept === "string" && shown(kept) === location.hash ? kept : location.hash;
}

function write(how: "pushState" | "replaceState", address: string): void {
  clearTimeout(delayed?.timer);
  delayed = undefined;
  recent.push(Date.now());
  try {
    history[how](address, "", shown(address));
  } catch (error) {
    // A sandboxed frame has no address of its own. The page works all the same.
    if (!(error instanceof DOMException)) throw error;
  }
}

export function pushAddress(address: string): void {
  if (delayed) write("replaceState", delayed.address);
  write("pushState", address);
}

export function replaceAddress(address: string): void {
  recent = recent.filter((time) => time > Date.now() - PERIOD);
  if (recent.length < BURST) {
    write("replaceState", address);
  } else {
    clearTimeout(delayed?.timer);
    delayed = { address, timer: window.setTimeout(() => replaceAddress(address), 200) };
  }
}

/** Where a screen was left in this tab. */
export function lastAddress(screen: string): string {
  return latest.get(screen) ?? recall("sessionStorage", screen) ?? `#${screen}`;
}

export function noteAddress(screen: string, address: string): void {
  latest.set(screen, address);
  remember("sessionStorage", screen, address);
}
