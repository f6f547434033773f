// Texts that are too long for an address. The address then holds a key to this shelf, on which the
// last few are kept for reloading and Back. The history's own storage would freeze the page.

export const MOST_IN_ADDRESS = 20_000;
export const MOST_SHELVED = 5;

/** All that there is, where the browser forbids a database. */
const atHand = new Map<string, Blob>();

function answer<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(new Error(request.error?.message));
  });
}

async function texts(): Promise<IDBObjectStore> {
  const opening = indexedDB.open("tour");
  opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
  return (await answer(opening)).transaction("texts", "readwrite").objectStore("texts");
}

/** Returns its key. Keys sort by age. */
export function shelve(text: string): string {
  const key = Date.now().toString(36);
  const blob = new Blob([text]);
  atHand.set(key, blob);
  for (const old of [...atHand.keys()].slice(0, -MOST_SHELVED)) atHand.delete(old);
  const store = async (): Promise<void> => {
    const shelf = await texts();
    shelf.put(blob, key);
    for (const old of (await answer(shelf.getAllKeys())).slice(0, -MOST_SHELVED)) shelf.delete(old);
  };
  store().catch(() => undefined);
  return key;
}

export async function unshelve(key: string): Promise<string> {
  const stored = async (): Promise<unknown> => answer((await texts()).get(key));
  const blob = atHand.get(key) ?? (await stored().catch(() => undefined));
  if (blob instanceof Blob) return blob.text();
  throw new Error(
    "The text was too long for the address, and this browser does not have it. Give it again",
  );
}
