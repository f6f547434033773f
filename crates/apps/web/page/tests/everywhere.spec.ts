import type { Page } from "@playwright/test";
import axe from "axe-core";
import { button, expect, field, open, square, test, TOP } from "./fixtures";

/** Addresses as people have stored them, which must keep opening, each with words that it shows. */
const STORED = {
  play: ["#play?board=6&numbers=yes&holes=f1-f2&undone=e2&moves=a1-b3-c5-e6-d4", "5 of 34 squares"],
  pieces: ["#play?board=5x6&piece=zebra&edges=torus&goal=closed&moves=a1", "The zebra is on a1"],
  watch: ["#watch?from=d4&left=access%2Crandom&seed=5&speed=10&step=12", "Step 12 of 63"],
  two: ["#watch?board=6&left=backtrack&right=backtrack-pruned&step=43", "b5 is pruned"],
  experiment: [
    "#experiment?board=6&from=a1&rules=brute+access%2Csum&tours=900&seed=3&stopped=500",
    "Go on",
  ],
  puzzles: [
    "#puzzles?board=5&grade=medium&entries=a1.3&givens=d2.1-b5.16-c2.20-a5.25",
    "×23456789",
  ],
  check: [
    "#check?board=4&piece=wazir&edges=none&notation=squares&holes=X&length=8&text=a1+a2+b3",
    "no wazir's move",
  ],
  about: ["#about", "50 squares a side"],
  damaged: ["#play?moves=a1-b2", "This address is damaged"],
} as const;

async function violations(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const audit = `axe.run({ rules: { "target-size": { enabled: true } } })`;
  const { violations } = await page.evaluate<axe.AxeResults>(audit);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

for (const [device, width, height] of [
  ["phone", 360, 640],
  ["desktop", 1280, 720],
] as const) {
  for (const colorScheme of ["light", "dark"] as const) {
    test(`every screen fits a ${device} and passes the audit, ${colorScheme}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme });
      for (const [name, [address, words]] of Object.entries(STORED)) {
        await open(page, address);
        await expect(page.getByRole("main")).toContainText(words);
        await expect(page.getByRole("alert")).toHaveCount(Number(name === "damaged"));
        expect(await violations(page), name).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(width);
        await page.screenshot({
          path: `${TOP}/target/screenshots/${name}-${device}-${colorScheme}.png`,
        });
      }
    });
  }
}

test("a damaged address names its fault, and leaves a screen that works", async ({ page }) => {
  for (const [address, cause] of [
    ["#plya", "names no screen"],
    ["#play?board=6&mov", "has no “mov”"],
    ["#play?constructor=1", "has no “constructor”"],
    ["#play?board=6&board=7", "twice"],
    ["#play?board=9999999", "from 1 to 50"],
    ["#play?moves=a1-b3-c", "expected a square"],
    ["#play?moves=a1-b3-a1", "visited twice"],
    ["#play?moves=a1&undone=a2", "no knight's move"],
    ["#play?holes=a1&moves=a1", "is a hole"],
    ["#play?piece=%E0%A4%A", "Piece: expected"],
    ["#watch?step=-1", "Step: expected"],
    ["#watch?speed=3", "Speed: expected"],
    ["#watch?from=j1", "off the 8x8 board"],
    ["#experiment?rules=", "from 1 to 6 rules"],
    ["#experiment?seed=x", "Seed: expected"],
    ["#experiment?board=1001", "limit of 1,000,000"],
    ["#experiment?stopped=64001", "within the tours"],
    ["#puzzles?givens=a1.1-a1.2", "a1 has two numbers"],
    ["#puzzles?givens=a1.1-b3", "has no number"],
    ["#puzzles?board=5&givens=d2.1-b5.16", "do not lead to one solution"],
    ["#check?length=99&text=a1+b3", "cut short"],
    ["#check?shelf=abc", "this browser does not have it"],
  ] as const) {
    await open(page, address);
    await expect(page.getByRole("alert"), address).toContainText(cause);
  }
  await button(page, "A tour").click();
  await expect(page.getByText("A closed tour")).toBeVisible();
});

test("each screen is found as it was left, by its link, by Back and after a reload", async ({
  page,
}) => {
  await open(page, "#play?moves=a1");
  await page.getByRole("link", { name: "Watch" }).click();
  await button(page, "Step forward").click();
  await expect(page.getByText("Step 1 of 63")).toBeVisible();
  await page.reload();
  await page.getByRole("link", { name: "Play" }).click();
  await square(page, "c2").click();
  await page.getByRole("combobox", { name: "Board" }).selectOption("6 × 6");
  await page.goBack();
  await expect(page.getByText("2 of 64 squares")).toBeVisible();
  await page.goBack();
  await expect(page.getByText("Step 1 of 63")).toBeVisible();
});

test("the address keeps up with more changes than a browser takes", async ({ page }) => {
  await open(page, "#play?moves=a1-b3");
  await page.evaluate(async () => {
    for (let press = 0; press < 501; press++) {
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "zy"[press % 2], ctrlKey: true }));
      await Promise.resolve();
    }
  });
  await expect.poll(() => field(page, "undone")).toBe("b3");
});

test("the piece glides only where motion is welcome, and the theme can be swapped @chromium", async ({
  page,
}) => {
  await open(page, "#play?moves=a1");
  await expect(page.locator(".piece")).not.toHaveCSS("transition-duration", "0s");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".piece")).toHaveCSS("transition-duration", "0s");
  await button(page, "Swap light and dark").click();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});
