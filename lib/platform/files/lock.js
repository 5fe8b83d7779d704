// A lock between processes. It is SQLite's file lock, which the OS frees when the holder dies, so it is never stale.
import { closeSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf } from '../../fault/fault.js';
import { followLinks, makePrivateFolder, removeDrafts } from './files.js';
import { ignore, sleep } from '../time.js';
const SQLITE_BUSY = 5;
const POLL_MS = 15;
const LONG_WAIT_MS = 2000;
/** Node 22 warns that the module is experimental, which tells a user of dsh nothing. No other code runs meanwhile. */
function loadSqlite() {
    // oxlint-disable-next-line typescript/unbound-method
    const { emitWarning } = process;
    process.emitWarning = ignore;
    try {
        return process.getBuiltinModule('node:sqlite');
    }
    finally {
        process.emitWarning = emitWarning;
    }
}
async function lock(path, signal) {
    const { DatabaseSync } = loadSqlite();
    await makePrivateFolder(dirname(path));
    try {
        // `wx` never opens an existing file: closing one would drop the locks that this process holds on it.
        closeSync(openSync(path, 'wx', 0o600));
    }
    catch (error) {
        if (codeOf(error) !== 'EEXIST')
            throw error;
    }
    const database = new DatabaseSync(path);
    try {
        for (;;) {
            try {
                database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
                return () => database.close();
            }
            catch (error) {
                if (error.errcode !== SQLITE_BUSY)
                    throw error;
            }
            await sleep(POLL_MS * (0.5 + Math.random()), signal);
        }
    }
    catch (error) {
        database.close();
        throw error;
    }
}
/** Waits until nobody else can be writing `file`, and removes its drafts. Resolves to the function that releases it. */
export async function acquireLock(file, { signal, lockFile, onWait }) {
    const real = await followLinks(file);
    const timer = onWait && setTimeout(onWait, LONG_WAIT_MS);
    const release = await lock(lockFile ?? `${real}.lock`, signal).finally(() => clearTimeout(timer));
    await removeDrafts(real);
    return release;
}
/** Holds the lock of `file` while `work` runs. */
export async function withLock(file, options, work) {
    const release = await acquireLock(file, options);
    try {
        return await work();
    }
    finally {
        release();
    }
}
