// Files that only their owner may read, and that are never seen half-written.
import { unwatchFile, watchFile } from 'node:fs';
import { mkdir, readFile, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { codeOf } from '../fault/fault.js';
const WATCH_INTERVAL_MS = 500;
export async function makePrivateFolder(path) {
    await mkdir(path, { recursive: true, mode: 0o700 });
}
/** `fsync: false` is for derived data, which a power cut may lose. */
export async function writePrivate(path, text, { fsync = true } = {}) {
    const { default: writeFileAtomic } = await import('write-file-atomic');
    await makePrivateFolder(dirname(path));
    await writeFileAtomic(path, text, { mode: 0o600, fsync });
}
/** The text of a file, or undefined if there is no such file. */
export async function readText(path) {
    try {
        return new TextDecoder().decode(await readFile(path));
    }
    catch (error) {
        if (codeOf(error) === 'ENOENT')
            return undefined;
        throw error;
    }
}
/** Moves a file that cannot be read out of the way, keeping it. */
export async function setAside(path) {
    await rename(path, `${path}.unreadable-${Date.now()}`);
}
/** Polls, since the file and its folder may not exist yet. Never keeps the process alive. */
export function watch(path, onChange) {
    // Node also calls once for a file that is missing from the start.
    const listener = (now, before) => {
        if (now.ino !== 0 || before.ino !== 0)
            onChange();
    };
    watchFile(path, { interval: WATCH_INTERVAL_MS, persistent: false }, listener);
    return () => unwatchFile(path, listener);
}
