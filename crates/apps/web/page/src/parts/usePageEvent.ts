import { useLayoutEffect } from "preact/hooks";

/** Listens to the whole page, for as long as the component is on it. */
export function usePageEvent<Name extends keyof DocumentEventMap>(
  name: Name,
  listener: (event: DocumentEventMap[Name]) => void,
): void {
  useLayoutEffect(() => {
    document.addEventListener(name, listener);
    return () => document.removeEventListener(name, listener);
  });
}

/** Whether the event belongs to a form field, which has its own use for keys and pasting. */
export function isInField({ target }: Event): boolean {
  return (
    target instanceof Element && target.matches("input:not([type=checkbox]), select, textarea")
  );
}
