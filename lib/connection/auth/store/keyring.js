// The key that encrypts a folder's grants. The OS keyring holds the key and nothing else.
import { randomBytes, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Fault, messageOf } from '../../../fault/fault.js';
import { readText, writePrivate } from '../../../platform/files/files.js';
import { withLock } from '../../../platform/files/lock.js';
import { PACKAGE } from '../../../platform/package.js';
import { UNLOCK_KEYRING } from '../../../platform/system.js';
import { abortable } from '../../../platform/time.js';
import { callKeyring } from './keyring-process.js';
const KEY_BYTES = 32;
/** A key is fetched once per process, so that tool calls and refreshes never wait for the keyring. */
const keys = new Map();
const lookups = new Map();
/** Reads the key from the keyring, after storing `secret` as that key if one is given. */
async function fetchKey(id, host, signal, secret) {
    const bytes = Buffer.from(await callKeyring({ service: PACKAGE.name, account: id, secret }, host, signal), 'base64');
    if (bytes.length !== KEY_BYTES)
        return undefined;
    const key = { id, bytes };
    keys.set(id, key);
    return key;
}
function startLookup(id, host) {
    const controller = new AbortController();
    const lookup = { result: fetchKey(id, host, controller.signal), controller, waiting: 0 };
    lookups.set(id, lookup);
    return lookup;
}
/** Rejects if the keyring has no such key. `signal` ends the wait of this caller only. */
export async function findKey(id, host, signal) {
    const known = keys.get(id);
    if (known)
        return known;
    const lookup = lookups.get(id) ?? startLookup(id, host);
    lookup.waiting++;
    try {
        const key = await abortable(lookup.result, signal);
        if (!key)
            throw new Error('its key is not in the OS keyring');
        return key;
    }
    finally {
        if (--lookup.waiting === 0) {
            lookups.delete(id);
            lookup.controller.abort();
        }
    }
}
/** The folder's key, made if it has none. A new key gets a new id, so none is ever overwritten. */
function folderKey(folder, host, signal) {
    const idFile = join(folder, 'key-id');
    return withLock(idFile, { signal, lockFile: join(folder, 'key.lock') }, async () => {
        const id = await readText(idFile);
        // Not `findKey`: a key that this process remembers may have been deleted from the keyring.
        const existing = id && (await fetchKey(id, host, signal));
        if (existing)
            return existing;
        const key = await fetchKey(randomUUID(), host, signal, randomBytes(KEY_BYTES).toString('base64'));
        if (!key)
            throw new Error('the OS keyring did not keep the key');
        await writePrivate(idFile, key.id);
        return key;
    });
}
/** The key that the setting `oauth.store` calls for in this folder, or else why there is none. */
export async function keyForStore(store, folder, host, signal) {
    if (store === 'file')
        return { reason: 'oauth.store is file' };
    try {
        return { key: await folderKey(folder, host, signal) };
    }
    catch (error) {
        if (store === 'auto')
            return { reason: messageOf(error) };
        const message = `oauth.store is keyring, but ${messageOf(error)}`;
        throw new Fault('store-unavailable', message, `${UNLOCK_KEYRING}, or set oauth.store: file`);
    }
}
