// The `Access` of one instance. It stays while the settings resolve to the same target, and is replaced when they do not.
import { isDeepStrictEqual } from 'node:util';
import { closeAccess, openAccess } from '../connection/auth/access.js';
import { resolveTarget } from '../settings/target.js';
import { connectionLost } from '../fault/fault.js';
import { SerialQueue } from '../platform/serial-queue.js';
export class CurrentAccess {
    #options;
    #resolving = new SerialQueue();
    #access;
    #closingOld = Promise.resolve();
    #isClosed = false;
    constructor(options) {
        this.#options = options;
    }
    /** As it was last resolved. */
    get value() {
        return this.#access;
    }
    /** Reads the secrets and files that the settings name, again each time. It sends nothing. */
    resolve() {
        return this.#resolving.run(async () => {
            const { spec, host, catalog, onAccountChange, onReplaced } = this.#options;
            const target = await resolveTarget(spec, host);
            if (this.#isClosed)
                throw connectionLost(`${spec.serverName} was closed or removed`);
            const old = this.#access;
            const isSame = old && isDeepStrictEqual(target, old.target);
            const access = (this.#access = isSame ? old : await openAccess(spec, target, host, onAccountChange));
            if (!isSame)
                this.#closingOld = Promise.all([this.#closingOld, onReplaced()]).then(() => closeAccess(old));
            await catalog.setIdentity(target, await access.oauth?.account());
            return access;
        });
    }
    /** `unused` resolves once nothing uses the access any more. */
    async close(unused) {
        this.#isClosed = true;
        await unused;
        await this.#resolving.finished();
        await Promise.all([closeAccess(this.#access), this.#closingOld]);
    }
}
