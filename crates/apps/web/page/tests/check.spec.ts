import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, expect, open, saved, test, TOP, tour } from "./fixtures";

const FORMS = `${TOP}/crates/tour/tests/data/forms`;

const verdict = (page: Page) => page.locator(".notice strong");

async function give(page: Page, buffer: Buffer): Promise<void> {
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "tour.txt", mimeType: "text/plain", buffer });
}

test("every form that people write gets the command's verdict", async ({ page }) => {
  test.slow();
  const rows = readFileSync(`${FORMS}/index.tsv`, "utf8")
    .split("\n")
    .map((line) => line.split("\t"));
  const checked = rows.filter(([, command]) => command?.startsWith("check"));
  expect(checked.length).toBeGreaterThan(20);
  for (const [file = "", command = ""] of checked) {
    const text = readFileSync(`${FORMS}/${file}`);
    const [, name = "", quoted = ""] = /^check(?: --(\w+) (.*))?$/.exec(command) ?? [];
    const value = quoted.replaceAll("'", "");
    await open(page, `#check?${name && `${name}=${encodeURIComponent(value)}`}`);
    await give(page, text);
    const ran = tour(["check", ...(name ? [`--${name}=${value}`] : [])], text);
    const expected = ran.text.match(/^(An? (open|closed)|Not a tour).*/gm) ?? [];
    if (expected.length === 0) {
      const [cause = "no cause"] = /line \d+.*/.exec(ran.notes) ?? [];
      await expect(page.getByRole("alert"), file).toContainText(cause);
    }
    for (const [index, line] of expected.entries()) {
      if (expected.length > 1)
        await page.getByRole("combobox", { name: /walks/ }).selectOption({ index });
      await expect(verdict(page), file).toHaveText(line);
    }
  }
});

test("a fault is ringed, and each file is the one that the command writes @chromium", async ({
  page,
}) => {
  await open(page, "#check");
  await button(page, "A slip").click();
  await expect(verdict(page)).toContainText(
    "From 15 on d4 (1,3) to 16 on c1 (4,2) is no knight's move",
  );
  await expect(page.locator(".mark.fault")).toHaveCount(2);
  await button(page, "A tour").click();
  await expect(verdict(page)).toContainText("A closed tour");
  const text = await page.getByLabel("Paste a tour").inputValue();
  for (const format of ["SVG", "Grid", "CSV", "Moves", "JSON", "Directions"]) {
    expect((await saved(page, format)).toString()).toBe(
      tour(`show --format ${format.toLowerCase()}`, text).text,
    );
  }
  expect((await saved(page, "PNG")).subarray(0, 24)).toEqual(
    tour("show --format png", text).out.subarray(0, 24),
  );
  expect((await saved(page, "PDF")).toString("latin1")).toMatch(/^%PDF-.*%%EOF\s*$/s);
});

test("a puzzle is drawn without a path or a fault", async ({ page }) => {
  await open(page, "#check");
  await page.getByLabel("Paste a tour").fill("1 . . .\n. . . 5\n. . 11 .");
  await expect(verdict(page)).toContainText("a board or a puzzle");
  await expect(page.locator(".mark.fault")).toHaveCount(0);
});

test("a file is dropped, in any encoding that the command reads", async ({ page }) => {
  const grid = tour("solve 5x6").text.replaceAll("\n", "\r\n");
  const utf16 = Buffer.from(`\ufeff${grid}`, "utf16le");
  for (const [bytes, words] of [
    [utf16, "tour of the 5x6 board"],
    [Buffer.from(utf16).swap16(), "tour of the 5x6 board"],
    [Buffer.from(`Caf\xe9 homework\n${grid}`, "latin1"), "tour of the 5x6 board"],
    [Buffer.from("PK\x03\x04\0\0"), "save the sheet as CSV"],
    [Buffer.from(""), "is empty"],
  ] as const) {
    await open(page, "#check");
    const dataTransfer = await page.evaluateHandle(
      (all) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(all)], "tour.txt"));
        return data;
      },
      [...bytes],
    );
    await page.getByRole("heading", { level: 1 }).dispatchEvent("drop", { dataTransfer });
    await expect(page.locator(".notice")).toContainText(words);
  }
});

test("pasted text stays text, in the box and in an address", async ({ page }) => {
  const markup = `</textarea><img id="made" src="x"><script>document.title = "run"</script> &amp; 100% #?`;
  await open(page, "#check");
  await page.getByLabel("Paste a tour").fill(`${markup}\n${tour("solve 5").text}`);
  await page.reload();
  await expect(verdict(page)).toContainText("An open tour");
  expect(await page.getByLabel("Paste a tour").inputValue()).toContain(markup);
  await open(page, `#watch?left=${encodeURIComponent(markup)}`);
  await expect(page.getByRole("alert")).toContainText("</textarea><img");
  await expect(page.locator("#made")).toHaveCount(0);
});

test("a large walk shows its fault, and outlasts a reload and Back", async ({ page }) => {
  const text = tour("solve 300").text.replace(" 70000", " 70001");
  await open(page, "#check");
  await give(page, Buffer.from(text));
  const [fault = ""] = tour("check", text).text.split("\n");
  await expect(verdict(page)).toHaveText(fault);
  await expect(page.locator(".mark.fault")).toHaveCount(2);
  await expect(page.getByAltText("The whole walk")).toBeVisible();
  await page.getByRole("link", { name: "Play" }).click();
  await page.reload();
  await page.goBack();
  await expect(verdict(page)).toHaveText(fault);
  await give(page, Buffer.alloc(10_000_001, "1 "));
  await expect(page.getByRole("alert")).toContainText("limit of 10 MB");
  await expect(verdict(page)).toHaveText(fault);
  await open(page, "#check?board=1001&text=a1+b3+c5");
  await expect(page.getByRole("alert")).toContainText("limit of 1,000,000 squares");
});
