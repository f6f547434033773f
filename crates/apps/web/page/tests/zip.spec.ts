// Zip, played by mouse, finger and keys.

import type { Page } from "@playwright/test";
import { button, choose, expect, field, open, square, test, visit } from "./fixtures";

/** Its one solution runs a1-b1-c1-c2-b2-a2-a3-b3-c3. */
const PUZZLE = "#puzzles?kind=zip&board=3&givens=a1.1-c2.2-a2.3-c3.4&walls=b1.b2";

async function middleOf(page: Page, name: string): Promise<{ x: number; y: number }> {
  const box = await square(page, name).boundingBox();
  if (!box) throw new Error(`${name} is not shown`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function drag(page: Page, ...squares: string[]): Promise<void> {
  for (const [index, name] of squares.entries()) {
    const { x, y } = await middleOf(page, name);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

test("a line is dragged, and keeps to the walls and the order", async ({ page }) => {
  await open(page, PUZZLE);
  await expect(page.locator(".instructions")).toContainText("Draw one line");
  await drag(page, "a1", "a2", "b1", "b2");
  await expect.poll(() => field(page, "path")).toBe("b1");
  await drag(page, "b1", "c1", "c2", "a2", "b2");
  await expect.poll(() => field(page, "path")).toBe("b1-c1-c2-b2");
  await button(page, "Undo").click();
  await expect.poll(() => field(page, "path")).toBe("b1");
  await drag(page, "b1", "c1", "c2", "a2", "a3", "c3");
  await expect(page.getByText("Solved!")).toBeVisible();
});

test("a finger drags it too @chromium", async ({ page, context }) => {
  await open(page, PUZZLE);
  const screen = await context.newCDPSession(page);
  for (const [index, name] of ["a1", "c1", "c2", "a2", "a3", "c3"].entries()) {
    await screen.send("Input.dispatchTouchEvent", {
      type: index === 0 ? "touchStart" : "touchMove",
      touchPoints: [await middleOf(page, name)],
    });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(page.getByText("Solved!")).toBeVisible();
});

test("arrows draw, and a wrong line gets no hint", async ({ page }) => {
  await open(page, PUZZLE);
  await expect(page.locator(".instructions")).toBeVisible();
  await square(page, "a1").focus();
  for (const key of ["Left", "Down", "Right", "Right", "Up", "Left", "Up"]) {
    await page.keyboard.press(`Arrow${key}`);
  }
  await button(page, "Hint").click();
  await expect(page.locator(".notice")).toContainText("The line goes wrong after b2.");
  await button(page, "Go back there").click();
  await expect.poll(() => field(page, "path")).toBe("b1-c1-c2-b2");
});

test("hints solve a fresh Zip, and a change of puzzle can be undone", async ({ page }) => {
  await open(page, "");
  await visit(page, "Puzzles");
  await choose(page, "Board", "5 × 5");
  await choose(page, "Puzzle", "Zip");
  await expect(page.locator(".instructions")).toContainText("Easy Zip.");
  for (let move = 1; move < 25; move++) {
    await button(page, "Hint").click();
    await button(page, /^Go to/).click();
    if (move === 3) {
      await choose(page, "Puzzle", "Hidato");
      await button(page, "Bring it back").click();
      await expect(page.locator(".instructions")).toContainText("Easy Zip.");
    }
  }
  await expect(page.getByText("Solved!")).toBeVisible();
});
