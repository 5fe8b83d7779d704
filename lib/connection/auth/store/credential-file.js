// One credential's file, its key and its lock.
import { dirname, join } from 'node:path';
import { idForSignIn } from '../../../settings/identity.js';
import { codeOf, Fault, messageOf, outOfResources } from '../../../fault/fault.js';
import { assertRoomFor, followLinks, readText, removeFile, writePrivate } from '../../../platform/files/files.js';
import { shellCommand } from '../../../platform/fix-commands.js';
import { acquireLock } from '../../../platform/files/lock.js';
import { setAsideIfUnreadable } from '../../../platform/files/set-aside.js';
import { PRIVATE_FILE, UNLOCK_KEYRING } from '../../../platform/system.js';
import { ignore } from '../../../platform/time.js';
import { formatEnvelope, parseEnvelope, unseal } from './envelope.js';
import { findKey, keyForStore } from './keyring.js';
/** Room for a new pair of large tokens. */
const MAX_EXPECTED_GROWTH_BYTES = 32 * 1024;
export function credentialPath(target) {
    const { oauth } = target;
    const readable = oauth.credentialKey.replace(/[^A-Za-z0-9_-]/g, '_').slice(0, 40);
    return join(oauth.storePath, `${readable}-${idForSignIn(target)}.json`);
}
function secretsOf({ tokens, client }) {
    return [tokens?.access, tokens?.refresh, tokens?.id, tokens?.dpopKey?.privateJwk.d, client.registration?.secret];
}
export class CredentialFile {
    path;
    #name;
    #target;
    #host;
    #closed;
    /** Why the keyring gave no key, until the user has been told. */
    #noKeyReason;
    constructor(path, name, target, host, closed) {
        this.path = path;
        this.#name = name;
        this.#target = target;
        this.#host = host;
        this.#closed = closed;
    }
    sibling(extension) {
        return this.path.replace(/json$/, extension);
    }
    /** Which sign-in the file holds. Needs no key, and never fails. */
    async account() {
        return this.#envelope().then(envelope => envelope?.account, ignore);
    }
    /** Undefined only when there is no file. One that cannot be read is a fault, never "signed out". */
    async read() {
        const envelope = await this.#envelope().catch((error) => {
            throw this.#unreadable(error, 'repair or restore the file, or update this plugin');
        });
        if (!envelope)
            return undefined;
        if ('grant' in envelope)
            return this.#registerSecrets({ account: envelope.account, grant: envelope.grant, key: undefined });
        try {
            const key = await findKey(envelope.sealed.keyId, this.#host, this.#closed);
            return this.#registerSecrets({ account: envelope.account, grant: unseal(envelope.sealed, key), key });
        }
        catch (error) {
            const fix = `${UNLOCK_KEYRING}; for SSH and cron, set oauth.store: file and start dsh once where the keyring works`;
            throw this.#unreadable(error, fix);
        }
    }
    /** The caller holds the lock. */
    async write(stored) {
        const { account, grant, key } = this.#registerSecrets(stored);
        const label = { credentialKey: this.#target.oauth.credentialKey, url: new URL(this.#target.url).origin, account };
        await writePrivate(this.path, formatEnvelope(label, grant, key)).catch((error) => {
            throw this.#unwritable(error);
        });
        if (!key && this.#noKeyReason) {
            this.#host.warn(`the sign-in to ${this.#name} was saved unencrypted, in ${PRIVATE_FILE}, because ${this.#noKeyReason}. ` +
                'To encrypt it once the keyring works, set oauth.store: keyring');
        }
        this.#noKeyReason = undefined;
    }
    /** Moves a file that cannot be read out of the way of a new sign-in. The caller holds the lock. */
    async setAsideIfUnreadable() {
        await setAsideIfUnreadable(this.path, this.#host, () => this.read());
    }
    async remove() {
        await removeFile(this.path);
    }
    /** Throws unless a write would work now. */
    async assertWritable() {
        await assertRoomFor(this.path, MAX_EXPECTED_GROWTH_BYTES).catch((error) => {
            throw this.#unwritable(error);
        });
    }
    /** Tells the user that renewed tokens exist only in memory. */
    warnUnsaved({ message, fix }) {
        this.#host.warn(`the renewed sign-in to ${this.#name} is not saved, and is lost if this process ends first: ${message}. Fix: ${fix}`);
    }
    warnLost() {
        const login = shellCommand(this.#host, `login ${this.#name}`);
        this.#host.warn(`the renewed sign-in to ${this.#name} could not be saved. If it is refused next time, run ${login}`);
    }
    /** The key that `store` calls for, if any. */
    async keyFor(store) {
        const { key, reason } = await keyForStore(store, dirname(this.path), this.#host, this.#closed);
        if (!key && store === 'auto')
            this.#noKeyReason = reason;
        return key;
    }
    async lock(signal) {
        try {
            // Homes that link to one file share its lock.
            const lockFile = `${(await followLinks(this.path)).replace(/\.json$/, '')}.lock`;
            return await acquireLock(this.path, { signal, lockFile });
        }
        catch (error) {
            signal.throwIfAborted();
            throw this.#unwritable(error);
        }
    }
    async #envelope() {
        const text = await readText(this.path);
        return text === undefined ? undefined : parseEnvelope(text);
    }
    #registerSecrets(stored) {
        const { secrets } = this.#target;
        const { grant } = stored;
        secrets.register('tokens', ...secretsOf(grant));
        secrets.register('replaced', ...(grant.replaced ?? []).flatMap(secretsOf));
        return stored;
    }
    #unreadable(error, fix) {
        const what = `the sign-in saved in ${this.path} cannot be read`;
        const message = `${what}: ${codeOf(error) ?? messageOf(error)}`;
        const login = shellCommand(this.#host, `login ${this.#name}`);
        return (outOfResources(what, error) ??
            new Fault('store-unavailable', message, `${fix}. Or sign in again, which keeps a copy of the file: ${login}`));
    }
    #unwritable(error) {
        const what = `a sign-in cannot be saved in ${dirname(this.path)}`;
        const message = `${what} (${codeOf(error) ?? messageOf(error)})`;
        return (outOfResources(what, error) ??
            new Fault('store-unavailable', message, 'make that folder writable, or set oauth.storePath'));
    }
}
