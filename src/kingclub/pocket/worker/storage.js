/** The club's files, kept in the browser's private file system and seen by Python as `/device`. */

const NAMES = ["club.sqlite3", "club.sqlite3-wal", "browser.json", "page.txt"];
const RELEASE_WAIT_MS = 8000;
const RETRY_MS = 50;
const FILE_MODE = 0o100600;
// As Emscripten numbers them.
const ENOSPC = 51;
const EIO = 29;
const SEEK_CUR = 1;
const SEEK_END = 2;

/** @typedef {Map<string, FileSystemSyncAccessHandle>} Handles */

/**
 * A browser gives a file to one worker at a time, so two tabs can never both write the club.
 * @param {string} folderName
 * @returns {Promise<Handles>}
 */
export async function openFiles(folderName) {
  const root = await navigator.storage.getDirectory();
  const folder = await root.getDirectoryHandle(folderName, { create: true });
  const handles = new Map();
  for (const name of NAMES) {
    handles.set(name, await accessTo(await folder.getFileHandle(name, { create: true })));
  }
  return handles;
}

/**
 * The worker of a page that has just closed keeps its files for a moment longer.
 * @param {FileSystemFileHandle} file
 */
async function accessTo(file) {
  const giveUp = Date.now() + RELEASE_WAIT_MS;
  for (;;) {
    try {
      return await file.createSyncAccessHandle();
    } catch (error) {
      const isHeld = ["NoModificationAllowedError", "InvalidStateError"].includes(nameOf(error));
      if (!isHeld) throw error;
      if (Date.now() > giveUp) throw new DOMException(file.name, "HeldElsewhere");
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

/**
 * SQLite's own syncs never reach a file here. So a file is flushed before any other is changed,
 * which keeps the order that SQLite relies on, and the caller flushes after each commit.
 * @param {any} FS Emscripten's file system.
 * @param {Handles} handles
 * @returns {() => void} Makes all that has been written durable.
 */
export function mount(FS, handles) {
  /** @type {FileSystemSyncAccessHandle | null} */
  let unflushed = null;

  function flush() {
    unflushed?.flush();
    unflushed = null;
  }

  /** @type {<T>(handle: FileSystemSyncAccessHandle, change: () => T) => T} */
  const changing = (handle, change) => {
    try {
      if (unflushed !== handle) flush();
      unflushed = handle;
      return change();
    } catch (error) {
      throw new FS.ErrnoError(nameOf(error) === "QuotaExceededError" ? ENOSPC : EIO);
    }
  };

  const folder = FS.mkdir("/device");
  const { mknod, unlink } = folder.node_ops;
  folder.node_ops = {
    ...folder.node_ops,
    /** @type {(parent: any, name: string, mode: number, device: number) => any} */
    mknod(parent, name, mode, device) {
      const node = mknod(parent, name, mode, device);
      const handle = handles.get(name);
      if (handle) bind(FS, node, handle, changing);
      return node;
    },
    /** @type {(parent: any, name: string) => void} */
    unlink(parent, name) {
      const handle = handles.get(name);
      if (handle) changing(handle, () => handle.truncate(0));
      unlink(parent, name);
    },
  };
  for (const name of handles.keys()) FS.mknod(`/device/${name}`, FILE_MODE, 0);
  return flush;
}

/**
 * @param {any} FS
 * @param {any} node A file in memory, which from now on reads and writes the handle instead.
 * @param {FileSystemSyncAccessHandle} handle
 * @param {<T>(handle: FileSystemSyncAccessHandle, change: () => T) => T} changing
 */
function bind(FS, node, handle, changing) {
  const { getattr } = node.node_ops;
  node.node_ops = {
    getattr: () => ({ ...getattr(node), size: handle.getSize() }),
    /** @type {(node: any, attributes: {size?: number}) => void} */
    setattr(_, { size }) {
      if (size !== undefined) changing(handle, () => handle.truncate(size));
    },
  };
  /** @typedef {(stream: any, heap: Int8Array, from: number, length: number, at: number) => number} Transfer */
  node.stream_ops = {
    /** @type {Transfer} */
    read: (_, heap, from, length, at) => handle.read(heap.subarray(from, from + length), { at }),
    /** @type {Transfer} */
    write(_, heap, from, length, at) {
      const part = heap.subarray(from, from + length);
      const written = changing(handle, () => handle.write(part, { at }));
      // Some browsers report a full disk by the count alone.
      if (written !== length) throw new FS.ErrnoError(ENOSPC);
      return written;
    },
    /** @type {(stream: any, offset: number, whence: number) => number} */
    llseek: (stream, offset, whence) =>
      offset + (whence === SEEK_CUR ? stream.position : whence === SEEK_END ? handle.getSize() : 0),
  };
}

/** @param {unknown} error */
function nameOf(error) {
  return error instanceof Error ? error.name : "";
}
