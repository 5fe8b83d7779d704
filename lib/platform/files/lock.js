// A lock between processes. It is SQLite's file lock, which the OS frees when the holder dies, so it is never stale.
import { closeSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf } from '../../fault/fault.js';
import { makePrivateFolder } from './files.js';
import { ignore, sleep } from '../time.js';
const SQLITE_BUSY = 5;
const POLL_MS = 15;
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
/** Waits for the lock at `path` until `signal` aborts. Resolves to the function that releases it. */
export async function acquireLock(path, signal) {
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
/** Holds the lock at `path` while `work` runs. `signal` ends only the wait for the lock. */
export async function withLock(path, signal, work) {
    const release = await acquireLock(path, signal);
    try {
        return await work();
    }
    finally {
        release();
    }
}
