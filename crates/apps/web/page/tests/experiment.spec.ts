import { readFileSync } from "node:fs";
import { button, chooseOther, enter, expect, field, open, saved, test, tour } from "./fixtures";

test("a seed gives the counts and the plot of the classroom experiment @chromium", async ({
  page,
}) => {
  await open(
    page,
    "#experiment?rules=brute+heuristic+look-ahead+random-ties&seed=18446744073709551615",
  );
  await expect(button(page, "Run again")).toBeVisible();
  const command = "--algorithms brute,heuristic,look-ahead,random-ties --seed 18446744073709551615";
  expect((await saved(page, "Save CSV")).toString()).toBe(tour(`${command} --format csv`).text);
  const plot = test.info().outputPath("lengths.svg");
  tour(`${command} --plot ${plot}`);
  expect(await saved(page, "Save the plot")).toEqual(readFileSync(plot));
  await expect(page.locator(".histogram").nth(1)).toContainText("Full tours63,000");
});

test("other rules and sizes match the command that is shown @chromium", async ({ page }) => {
  await open(page, "#experiment?tours=1000");
  await button(page, "Add a rule").click();
  await chooseOther(page, "Rule 3", "sum, high-centre, random");
  await button(page, "Remove rule 1").click();
  await chooseOther(page, "Board", "9x14");
  for (const start of ["", "c4"]) {
    await enter(page.getByLabel("Start"), start);
    await expect(page.getByText(start ? "1,000 of 1,000" : "1,008 of 1,008")).toBeVisible();
    const command = ((await page.locator("code").textContent()) ?? "").replace("tour ", "");
    expect((await saved(page, "Save CSV")).toString()).toBe(tour(`${command}--format csv`).text);
  }
  await page.getByRole("combobox", { name: "Rule 2" }).selectOption("Fewest exits (the heuristic)");
  await expect(page.getByRole("alert")).toContainText("heuristic is named twice");
  await expect(page.getByRole("combobox", { name: "Rule 2" })).toHaveValue("Other…");
});

test("a long run is stopped, outlasts a reload, and goes on @chromium", async ({ page }) => {
  await open(page, "#experiment?tours=1000000000000");
  await expect(page.getByText(/^[\d,]{5,} of/)).toBeVisible();
  await button(page, "Stop").click();
  await expect(button(page, "Go on")).toBeVisible();
  const [stopped, counts] = [await field(page, "stopped"), await saved(page, "Save CSV")];
  await page.reload();
  await expect(button(page, "Go on")).toBeVisible();
  expect(await saved(page, "Save CSV")).toEqual(counts);
  await button(page, "Go on").click();
  await expect
    .poll(async () => Number(await page.locator("progress").getAttribute("value")))
    .toBeGreaterThan(Number(stopped));
});

test("a range of sizes has the command's counts @chromium", async ({ page }) => {
  await open(page, "#experiment?tours=500&rules=random-ties&board=6");
  await chooseOther(page, "Board", "5..9");
  await expect(page.getByText(/^(2,\d+) of \1 /)).toBeVisible();
  const command = ((await page.locator("code").textContent()) ?? "").replace("tour ", "");
  const csv = tour(`${command}--format csv`).text;
  expect((await saved(page, "Save CSV")).toString()).toBe(csv);
  const [, tours, full] = csv.trim().split("\n").at(-1)?.split(",") ?? [];
  await page.locator(".chart").press("End");
  await expect(page.locator(".axis")).toContainText(`9 × 9: ${full} full of ${tours}`);
});

test("a bar tells its count, and nothing is shown that the run cannot support", async ({
  page,
}) => {
  await open(page, "#experiment?tours=64&rules=heuristic");
  await expect(button(page, "Run again")).toBeVisible();
  const { width = 0 } = (await page.locator(".chart").boundingBox()) ?? {};
  await page.locator(".chart").click({ position: { x: width - 2, y: 20 } });
  await expect(page.locator(".axis")).toHaveText("63 moves: 63 tours, or 98.44%");
  await expect(page.locator(".counts")).toContainText("too short to time");
  await open(page, "#experiment?board=200");
  await expect(page.locator(".notice")).toContainText("not every square of 200x200 starts a tour");
});
