// The browser's history, and where each screen was left.

import { recall, remember } from "./browser";

/**
 * Safari refuses more than 100 changes in 10 seconds. So after a burst they are spaced out, and the
 * newest waits its turn.
 */
const BURST = 45;
const PERIOD = 10_000;
const SPACING = PERIOD / BURST;

let recent: number[] = [];
let delayed: { timer: number; address: string } | undefined;
const latest = new Map<string, string>();

/** To be called on arriving there: a change that waited belongs to the entry that was left. */
export function currentAddress(): string {
  clearTimeout(delayed?.timer);
  delayed = undefined;
  return location.hash;
}

function write(how: "pushState" | "replaceState", address: string): void {
  clearTimeout(delayed?.timer);
  delayed = undefined;
  recent.push(Date.now());
  try {
    history[how](null, "", address);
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
  const wait = recent.length < BURST ? 0 : (recent.at(-1) ?? 0) + SPACING - Date.now();
  if (wait <= 0) {
    write("replaceState", address);
  } else {
    clearTimeout(delayed?.timer);
    delayed = { address, timer: window.setTimeout(() => replaceAddress(address), wait) };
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
