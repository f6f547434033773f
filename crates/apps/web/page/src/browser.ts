// Small services of the browser.

type Shelf = "localStorage" | "sessionStorage";

/** Storage may be full or forbidden. The page then only forgets a little more. */
export function remember(shelf: Shelf, key: string, text: string): void {
  try {
    window[shelf].removeItem(`tour.${key}`);
    window[shelf].setItem(`tour.${key}`, text);
  } catch {
    return;
  }
}

export function recall(shelf: Shelf, key: string): string | null {
  try {
    return window[shelf].getItem(`tour.${key}`);
  } catch {
    return null;
  }
}

export function blobAddress(bytes: Uint8Array, type = "application/octet-stream"): string {
  return URL.createObjectURL(new Blob([bytes.slice()], { type }));
}

export function unpacked(base64: string): Response {
  const packed = atob(base64);
  const bytes = new Uint8Array(packed.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = packed.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

const LEAVE_THE_FRAME = "Open this page in a tab of its own.";

/** A frame may forbid it, and does not tell. So in a frame this returns words for the user. */
export function save(name: string, bytes: Uint8Array): string | undefined {
  const link = document.createElement("a");
  link.href = blobAddress(bytes);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  if (window.top === window) return undefined;
  return `If ${name} has not arrived, this site forbids saving from a frame. ${LEAVE_THE_FRAME}`;
}

/** Returns words for the user, if the browser has not begun to print. */
export function printPage(): string | undefined {
  const begun: Event[] = [];
  const note = (event: Event): void => void begun.push(event);
  addEventListener("beforeprint", note);
  print();
  removeEventListener("beforeprint", note);
  if (begun.length > 0 || window.top === window) return undefined;
  return `This site forbids printing from a frame. ${LEAVE_THE_FRAME}`;
}

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export function wantsLessMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Short enough to copy from a projector. */
export function freshSeed(): number {
  return 2 + Math.floor(Math.random() * 999_998);
}
