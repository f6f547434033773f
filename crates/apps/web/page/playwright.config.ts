import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const folders = (process.env.PATH ?? "").split(delimiter);

function program(...names: string[]): string | undefined {
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

const executablePath = program("chromium", "chromium-browser", "google-chrome");
if (executablePath === undefined) {
  throw new Error("These tests need chromium on the PATH. On Debian: apt install chromium");
}

export default defineConfig({
  testDir: "tests",
  outputDir: "../../../../target/web-tests",
  reporter: "list",
  workers: 1,
  // Nothing is timed, so these are long.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: { launchOptions: { executablePath }, actionTimeout: 60_000 },
  projects: [
    { name: "tests", testMatch: "*.spec.ts" },
    // Firefox as it is installed, through WebDriver BiDi. That cannot do what the tests with the tag need.
    {
      name: "firefox",
      testMatch: "*.spec.ts",
      grepInvert: /@chromium/,
      // That way of driving it is still experimental.
      retries: 1,
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: program("firefox-esr", "firefox") },
      },
    },
    { name: "webkit", testMatch: "webkit.ts" },
    { name: "bench", testMatch: "bench.ts" },
  ],
});
