// Unpacks the engine. Quick calls are made on the page's own thread, and the rest by a Helper.

import start from "../../generated/engine";

export let compiledEngine: WebAssembly.Module;

export async function loadEngine(): Promise<void> {
  const packed = atob(PACKED_ENGINE);
  const bytes = new Uint8Array(packed.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = packed.charCodeAt(at);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  compiledEngine = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  await start({ module_or_path: compiledEngine });
}
