// The built page, and the command that it is compared with.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const TOP = resolve(import.meta.dirname, "../../../../..");
export const PAGE = pathToFileURL(`${TOP}/tour.html`).href;

/** What a browser says when it enforces the policy or the sandbox that a test has set. */
const REFUSALS = /worker-src|sandbox/;

/** Every test fails if the page throws, complains, or asks for anything but itself. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const complaints: string[] = [];
    const complain = (words: string): unknown => REFUSALS.test(words) || complaints.push(words);
    page.on("pageerror", (error) => complain(error.message));
    page.on("console", (message) => complain(message.text()));
    page.on("request", (request) => {
      if (!/^(blob|data):|tour\.html$/.test(request.url())) complaints.push(request.url());
    });
    // Fresh puzzles are the same in every run.
    await page.addInitScript(() => {
      let draws = 0;
      Math.random = () => (++draws * 0.618034) % 1;
    });
    await use(page);
    expect(complaints).toEqual([]);
  },
});

export async function open(page: Page, address: string): Promise<void> {
  await page.goto("about:blank");
  await page.goto(PAGE + address);
  await page.getByRole("main").waitFor();
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function square(page: Page, name: string): Locator {
  return page.getByRole("grid").getByLabel(new RegExp(`^${name}(,|$)`));
}

/** Each must be seen whole: in the window, and within any box around it that scrolls. */
export async function expectSeen(locator: Locator): Promise<void> {
  const unseen = (all: Element[]): string[] => {
    const isSeen = (element: Element): boolean => {
      const box = element.getBoundingClientRect();
      const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
      for (let outer = element.parentElement; outer; outer = outer.parentElement) {
        if (getComputedStyle(outer).overflowY !== "visible")
          frames.push(outer.getBoundingClientRect());
      }
      const holds = ({ left, right, top, bottom }: DOMRect): boolean =>
        Math.max(left - box.left, box.right - right, top - box.top, box.bottom - bottom) <= 1;
      return box.height > 0 && scrollY === 0 && frames.every(holds);
    };
    return all.length === 0
      ? ["there is none"]
      : all.filter((one) => !isSeen(one)).map((one) => one.outerHTML.slice(0, 300));
  };
  await expect.poll(() => locator.evaluateAll(unseen), { intervals: [20, 100] }).toEqual([]);
}

export async function visit(page: Page, screen: string): Promise<void> {
  await page.getByRole("link", { name: screen, exact: true }).click();
}

export async function choose(page: Page, name: string, option: string): Promise<void> {
  await page.getByRole("combobox", { name, exact: true }).selectOption(option);
}

/** A narrow window keeps them behind a button. */
export async function openSettings(page: Page): Promise<void> {
  const opener = page.getByRole("button", { name: "Settings", pressed: false });
  if (await opener.isVisible()) await opener.click();
}

/** Serves the page, with this content security policy, and at any other path a page that frames it. */
export async function serve(policy: string, visit: (host: string) => Promise<void>): Promise<void> {
  const server = createServer(({ url }, response) => {
    const framing = `<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" width="900" height="700" src="/tour.html#watch"></iframe>`;
    response.writeHead(200, { "Content-Type": "text/html", "Content-Security-Policy": policy });
    response.end(url === "/tour.html" ? readFileSync(`${TOP}/tour.html`) : framing);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    await visit(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    server.close();
  }
}

export async function field(page: Page, name: string): Promise<string> {
  const address = await page.evaluate(() => location.hash);
  return new URLSearchParams(address.split("?")[1]).get(name) ?? "";
}

/** Types a value that the list does not offer. */
export async function chooseOther(page: Page, label: string, value: string): Promise<void> {
  await page.getByRole("combobox", { name: label, exact: true }).selectOption("Other…");
  await enter(page.getByLabel(`${label}, such as`), value);
}

/** Firefox tells of a change only if keys have made it. */
export async function enter(input: Locator, value: string): Promise<void> {
  await input.selectText();
  await input.press("Delete");
  await input.pressSequentially(value);
  await input.press("Enter");
}

export async function paste(box: Locator, text: string): Promise<void> {
  await box.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

export async function saved(page: Page, name: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

export function tour(
  words: string | string[],
  input: string | Buffer = "",
): { out: Buffer; text: string; notes: string } {
  const args = typeof words === "string" ? words.split(" ") : words;
  const run = spawnSync(`${TOP}/target/release/tour`, args, { input, maxBuffer: 1e8 });
  if (run.error) throw run.error;
  return { out: run.stdout, text: run.stdout.toString(), notes: run.stderr.toString() };
}
