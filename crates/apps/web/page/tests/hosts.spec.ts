// The page as course sites serve it, and on a slow device.

import { button, expect, open, serve, test } from "./fixtures";

test("every screen works where workers are forbidden", ({ page }) =>
  serve("worker-src 'none'", async (host) => {
    for (const [screen, control, words] of [
      ["Play", "Finish it for me", /A (full|closed) tour!/],
      ["Watch", "To the end", /A full tour/],
      ["Experiment", "Run again", /64,000 of 64,000/],
      ["Puzzles", "Hint", /\d+ is on/],
      ["Check", "A slip", /Not a tour/],
    ] as const) {
      await page.goto("about:blank");
      await page.goto(`${host}/tour.html#${screen.toLowerCase()}`);
      await button(page, control).click();
      await expect(page.getByRole("main")).toContainText(words);
    }
  }));

test("a sandboxed frame works, and says what it forbids @chromium", ({ page }) =>
  serve("", async (host) => {
    await page.goto(`${host}/course/tour.html`);
    const frame = page.frameLocator("iframe");
    const press = (name: string) => frame.getByRole("button", { name }).click();
    await press("To the end");
    await expect(frame.getByText("A full tour")).toBeVisible();
    await frame.getByRole("link", { name: "Puzzles" }).click();
    await press("Print");
    await expect(frame.getByText("forbids printing")).toBeVisible();
    await frame.getByRole("link", { name: "Check" }).click();
    await press("A tour");
    await press("SVG");
    await expect(frame.getByText("If tour.svg has not arrived")).toBeVisible();
  }));

test("slow drawing makes for fewer pictures of an experiment, and not for fewer tours in each", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const counts = new Set<string>();
    Object.assign(window, { counts });
    new MutationObserver(() => {
      counts.add(document.querySelector(".meter")?.textContent ?? "");
      for (const until = performance.now() + 150; performance.now() < until;);
    }).observe(document, { subtree: true, characterData: true });
  });
  await open(page, "#experiment");
  await expect(page.getByText("64,000 of 64,000")).toBeVisible();
  expect(await page.evaluate("counts.size")).toBeLessThan(60);
});
