// Unpacks the engine. Quick calls are made on the page's own thread, and the rest by a Helper.

import start from "../../generated/engine";
import { unpacked } from "../browser";

export let compiledEngine: WebAssembly.Module;

export async function loadEngine(): Promise<void> {
  compiledEngine = await WebAssembly.compile(await unpacked(PACKED_ENGINE).arrayBuffer());
  await start({ module_or_path: compiledEngine });
}
