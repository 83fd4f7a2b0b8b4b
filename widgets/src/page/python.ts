/** Starts Python from the parts that `page/packing.py` put in this page. */

import { storage } from "./storage";

interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, content: string | Uint8Array): void;
}

interface Pyodide {
  FS: FileSystem;
  pyimport(name: string): { start(setup: string, store: object): (message: string) => string };
}

const NOWHERE = "https://pyodide.invalid/";
const LIBRARY = "/library";
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...Array(18).fill(0));
const fetchData = fetch.bind(globalThis);

export async function part(name: string, type = "text/javascript"): Promise<Response> {
  const text = document.getElementById(`part-${name}`)?.textContent;
  const packed = await fetchData(`data:application/gzip;base64,${text}`);
  const body = packed.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "content-type": type } });
}

async function imported(name: string) {
  return import(URL.createObjectURL(await (await part(name)).blob()));
}

function install(files: Record<string, string>, system: FileSystem): void {
  for (const [name, text] of Object.entries(files)) {
    system.mkdirTree(`${LIBRARY}/${name}`.replace(/\/[^/]*$/, ""));
    system.writeFile(`${LIBRARY}/${name}`, text);
  }
}

/** A function that takes a command and gives its answer, both as JSON. */
export async function startPython(): Promise<(message: string) => string> {
  const wasm = part("wasm", "application/wasm");
  const library = part("library").then((response) => response.json());
  // Pyodide asks for its interpreter, and for a zip of the library, which `install` stands in for.
  globalThis.fetch = async (url) => (`${url}`.endsWith(".wasm") ? wasm : new Response(EMPTY_ZIP));
  const [loader, module, lock] = await Promise.all([
    imported("loader"),
    imported("module"),
    part("lock").then((response) => response.json()),
  ]);
  const python: Pyodide = await loader.loadPyodide({
    indexURL: NOWHERE,
    createPyodideModule: module.default,
    lockFileContents: lock,
    env: { PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (system: FileSystem) => install(await library, system),
  });
  python.FS.writeFile("/setup", new Uint8Array(await (await part("setup")).arrayBuffer()));
  return python.pyimport("braziers.page.browser.start").start("/setup", storage);
}
