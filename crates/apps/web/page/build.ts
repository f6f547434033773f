// Packs the screens, the worker, the engine and the licences into tour.html.

import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const TOP = "../../../..";

/** Any mailbox takes an attachment of this size. */
const MOST_BYTES = 4_000_000;

/** One file with all that it imports. Each of `constants` stands for its text. */
function bundle(entry: string, constants: Record<string, string> = {}): string {
  const define = Object.entries(constants).map(([name, text]) => [name, JSON.stringify(text)]);
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    define: Object.fromEntries(define) as Record<string, string>,
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome123", "firefox121", "safari17.5"],
  });
  return outputFiles.map((file) => file.text).join("");
}

const read = (path: string): string => readFileSync(path, "utf8");
const packed = (data: Buffer | string): string => gzipSync(data, { level: 9 }).toString("base64");

const licences = [
  read(`${TOP}/LICENSE-MIT`),
  `The screens are built on Preact.\n\n${read("node_modules/preact/LICENSE")}`,
  read(`${TOP}/LICENSE-THIRD-PARTY`),
];
const script = bundle("src/main.tsx", {
  PACKED_ENGINE: packed(readFileSync("generated/engine_bg.wasm")),
  WORKER_SOURCE: bundle("src/engine/worker.ts"),
  PACKED_LICENCES: packed(licences.join(`\n${"=".repeat(80)}\n`)),
});
const page = read("src/index.html")
  .replace("<style></style>", () => `<style>${bundle("src/styles/all.css")}</style>`)
  .replace("<script></script>", () => `<script>${script}</script>`);

const bytes = Buffer.byteLength(page);
if (bytes > MOST_BYTES) throw new Error(`The page has ${bytes} bytes, past ${MOST_BYTES}.`);
writeFileSync(`${TOP}/tour.html`, page);
console.log(`Wrote tour.html (${(bytes / 1e6).toFixed(1)} MB). Open it in a browser.`);
