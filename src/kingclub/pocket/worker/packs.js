/** Python's files, as `build/site.py` packs them. */

export const PACKAGES = "/packages";

/** @param {string} name */
export async function fetchPack(name) {
  const response = await fetch(new URL(`../python/${name}.pack`, import.meta.url));
  return response.arrayBuffer();
}

/**
 * The files stay in the pack's own memory: nothing is copied.
 * @param {any} FS Emscripten's file system.
 * @param {ArrayBuffer} pack
 */
export function unpack(FS, pack) {
  const indexLength = new DataView(pack).getUint32(0, true);
  const index = JSON.parse(new TextDecoder().decode(new Uint8Array(pack, 4, indexLength)));
  const folders = new Set();
  let offset = 4 + indexLength;
  for (const [name, size] of index) {
    const path = `${PACKAGES}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, new Uint8Array(pack, offset, size), { canOwn: true });
    offset += size;
  }
}
