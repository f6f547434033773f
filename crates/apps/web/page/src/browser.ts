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

export function save(name: string, bytes: Uint8Array): void {
  const link = document.createElement("a");
  link.href = blobAddress(bytes);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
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
