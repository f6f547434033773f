// `make bench-web`: the page's speed and memory, each beside a baseline from the same run.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Browser } from "@playwright/test";
import { button, open, PAGE, test, tour } from "./fixtures";

/** The medians of five runs of two measurements that take turns. */
async function compare(
  title: string,
  unit: string,
  ...sides: (() => Promise<number> | number)[]
): Promise<void> {
  const runs = sides.map((): number[] => []);
  for (let run = 0; run < 5; run++) {
    for (const [index, side] of sides.entries()) runs[index]?.push(await side());
  }
  const [own = 0, base = 0] = runs.map((all) => all.sort((a, b) => a - b)[2]);
  console.log(
    `${title}: ${own.toPrecision(3)} against ${base.toPrecision(3)} ${unit}, ${(own / base).toFixed(1)}x`,
  );
}

/** Of all the processes that run pages and workers, in MiB. */
async function memory(browser: Browser): Promise<number> {
  const { processInfo } = await (
    await browser.newBrowserCDPSession()
  ).send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join(",")])
    .toString()
    .trim()
    .split(/\s+/);
  return sizes.reduce((sum, size) => sum + Number(size) / 1024, 0);
}

test("opening", async ({ browser }) => {
  const plain = test.info().outputPath("plain.html");
  writeFileSync(plain, "<!doctype html><main>Nothing</main>");
  const opening = (address: string) => async (): Promise<number> => {
    const page = await browser.newPage();
    await page.addInitScript(() => {
      const mark = (): unknown =>
        document.querySelector("main") && requestAnimationFrame(() => performance.mark("shown"));
      new MutationObserver(mark).observe(document, { childList: true, subtree: true });
    });
    await page.goto(address);
    const shown = await page.waitForFunction(
      () => performance.getEntriesByName("shown")[0]?.startTime,
    );
    const time = Number(await shown.jsonValue());
    await page.close();
    return time;
  };
  await compare(
    "Opening, beside an empty page",
    "ms",
    opening(PAGE),
    opening(pathToFileURL(plain).href),
  );
});

test("backtracking", async ({ page }) => {
  const timed = async (work: () => unknown): Promise<number> => {
    const began = performance.now();
    await work();
    return (performance.now() - began) / 1000;
  };
  const watching = async (): Promise<number> => {
    await open(page, "#watch?left=backtrack");
    const search = button(page, "To the end");
    await search.hover();
    return timed(() =>
      Promise.all([
        search.click(),
        page.waitForFunction(() => document.body.textContent.includes("A full tour")),
      ]),
    );
  };
  await compare("The 16.5 million steps of 8x8, beside the command", "s", watching, () =>
    timed(() => tour("backtrack 8 --no-prune")),
  );
});

test("experiment", async ({ page }) => {
  for (const rule of ["brute", "heuristic"]) {
    const walking = async (): Promise<number> => {
      // The result of a seed is kept, and would not be walked again.
      await open(page, `#experiment?rules=${rule}&tours=6400000&seed=${Date.now()}`);
      await button(page, "Run again").waitFor();
      return parseFloat(await page.getByText(/ µs$/).innerText());
    };
    const natively = (): number => {
      const json = tour(
        `640000 --algorithms ${rule} --kernel scalar --threads 1 --format json`,
      ).text;
      return (
        (JSON.parse(json) as { algorithms: [{ ns_per_tour: number }] }).algorithms[0].ns_per_tour /
        1000
      );
    };
    await compare(`A tour by ${rule}, beside the command without vectors`, "µs", walking, natively);
  }
});

test("memory", async ({ browser, page }) => {
  await open(page, "#watch?from=d4&left=backtrack&speed=50000000");
  await button(page, "Play").click();
  for (const minutes of [1, 2, 3, 4]) {
    await page.waitForTimeout(60_000);
    console.log(
      `An endless search after ${minutes} min: ${(await memory(browser)).toFixed(0)} MiB, ${await page.getByText(/^Step /).innerText()}`,
    );
  }
});

test("a slow device", async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  const seconds = async (rate: number): Promise<number> => {
    await open(page, "#about");
    await session.send("Emulation.setCPUThrottlingRate", { rate });
    const began = performance.now();
    await page.getByRole("link", { name: "Experiment" }).click();
    await page.getByText("64,000 of 64,000").waitFor();
    return (performance.now() - began) / 1000;
  };
  const [usual, throttled] = [await seconds(1), await seconds(4)];
  console.log(
    `Default experiment, throttled 4x / usual: ${(throttled / usual).toFixed(1)}x (at most 5), ${throttled.toFixed(1)} s / ${usual.toFixed(1)} s`,
  );
});
