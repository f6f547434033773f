import type { Page } from "@playwright/test";
import { button, chooseOther, expect, field, open, test, tour } from "./fixtures";

const count = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);

/** Picks a square of the top row, so many pixels from the left. */
async function pick(page: Page, across: number): Promise<void> {
  const { x = 0, y = 0 } = (await page.locator(".light").boundingBox()) ?? {};
  await page.mouse.click(x + across, y + 10);
}

test("backtracking makes the command's moves, and steps back from the end", async ({ page }) => {
  for (const [search, options] of [
    ["backtrack", " --no-prune"],
    ["backtrack-pruned", ""],
  ] as const) {
    await open(page, `#watch?board=6&from=b5&order=clockwise&left=${search}`);
    await button(page, "To the end").click();
    await expect(page.locator(".sentence")).toContainText("A full tour");
    const [moves, back] = [
      await count(page, "Moves").innerText(),
      await count(page, "Taken back").innerText(),
    ];
    expect(tour(`backtrack 6 --from b5 --order clockwise${options}`).notes).toContain(
      `made: ${moves}. Taken back: ${back}.`,
    );
    await button(page, "Step back").click();
    await expect(count(page, "Squares")).toHaveText("35");
  }
});

test("a random walk starts again until it has the command's first full tour", async ({ page }) => {
  await open(page, "#watch?board=6&left=brute&seed=9&speed=1000000");
  await button(page, "Play").click();
  await expect(page.locator(".sentence")).toContainText("A full tour");
  const json = tour(
    "--size 6 --from a6 --algorithms brute --until-full --seed 9 --format json",
  ).text;
  const { algorithms } = JSON.parse(json) as { algorithms: [{ tours: number }] };
  await expect(count(page, "Attempt")).toHaveText(algorithms[0].tours.toLocaleString("en-GB"));
  await expect(button(page, "Play")).toBeVisible();
});

test("ties, retreats and pruning are shown and told", async ({ page }) => {
  await open(page, "#watch");
  await expect(page.locator(".sentence")).toContainText("b6 and c7 tie");
  await expect(page.getByRole("row").first()).toHaveText("squareb6 chosenc7 tied");
  await open(page, "#watch?board=6&left=backtrack&right=backtrack-pruned&step=42");
  await expect(page.getByText("Step 42")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".sentence").last()).toContainText("Back to c3: b5 is pruned, as a2");
  await expect(page.locator(".mark.pruned")).toHaveCount(1);
  await expect(page.getByRole("row", { name: "22 · c3" })).toContainText("b5 failed");
});

test("the start, the rule and the step can be chosen, and outlast a reload", async ({ page }) => {
  await open(page, "#watch");
  await chooseOther(page, "Search", "acess");
  await expect(page.getByRole("alert")).toContainText('"acess" is not a measure');
  await chooseOther(page, "Search", "access, high-centre");
  await pick(page, 70);
  await expect(page.getByText("Step 0 of 63")).toBeVisible();
  await page.getByLabel("Timeline").fill("40");
  await expect(count(page, "Squares")).toHaveText("41");
  const sentence = await page.locator(".sentence").innerText();
  await page.reload();
  await expect(page.locator(".sentence")).toHaveText(sentence);
  expect([await field(page, "from"), await field(page, "step")]).toEqual(["b8", "40"]);
});

test("an endless search can be stopped, and wound back", async ({ page }) => {
  await open(page, "#watch?board=30&left=backtrack&right=brute");
  await button(page, "To the end").click();
  await expect(page.getByText(/^Step [\d,]{9,}$/)).toBeVisible();
  await button(page, "Stop").click();
  await expect(button(page, "Stop")).toBeHidden();
  const step = Number(await field(page, "step"));
  await button(page, "Step back").click();
  await expect.poll(async () => Number(await field(page, "step"))).toBe(step - 1);
  await button(page, "To the start").click();
  await expect(count(page, "Squares")).toHaveText(["1", "1"]);
});

test("any piece is watched, on a board with holes", async ({ page }) => {
  for (const search of ["heuristic", "backtrack", "backtrack-pruned"]) {
    await open(page, `#watch?board=4&left=${search}`);
    await page.getByRole("combobox", { name: "Piece" }).selectOption("King");
    await button(page, "Edit holes").click();
    await pick(page, 10);
    await expect(page.getByLabel("Start (")).toHaveAttribute("placeholder", "b4");
    await button(page, "To the end").click();
    await expect(page.locator(".sentence")).toContainText("A full tour");
    await expect(count(page, "Squares")).toHaveText("15");
  }
});

test("the timeline keeps its range while it is dragged", async ({ page }) => {
  await open(page, "#watch?left=backtrack&from=b8");
  const { x = 0, y = 0, width = 0 } = (await page.getByLabel("Timeline").boundingBox()) ?? {};
  await page.mouse.move(x + 8, y + 12);
  await page.mouse.down();
  await page.mouse.move(x + width + 20, y + 12, { steps: 60 });
  await page.mouse.move(x + width - 5, y + 12, { steps: 10 });
  await page.mouse.up();
  await expect(page.locator(".timeline")).toHaveText(/^Step (9\d|100)$/);
});
