import { MemoryStore } from '../store/grant-store.js';
import { coversScope, joinScopes } from './scope.js';
import { TokenSource } from './token-source.js';
export class AssertedTokens {
    #options;
    #source;
    constructor(options) {
        this.#options = options;
        this.#source = this.#newSource();
    }
    get source() {
        return this.#source;
    }
    /** Forgets the tokens, also those that are still being asked for. Gives their grant. */
    drop() {
        const grant = this.#source.store.latest?.grant;
        this.#source = this.#newSource();
        return grant;
    }
    /** Replaces `staleToken` with one that also has `scope`. False if that was asked for before. A refusal leaves the old one in use. */
    async addScope(scope, staleToken) {
        const stored = await this.#source.store.update(async (read) => {
            const now = await read();
            if (!now || coversScope(now.grant.requestedScope, scope))
                return now;
            return this.#obtain({ ...now.grant, challengedScope: joinScopes(now.grant.requestedScope, scope) });
        });
        return stored?.grant.tokens?.access !== staleToken;
    }
    #newSource() {
        return new TokenSource({
            ...this.#options,
            store: new MemoryStore(),
            obtain: earlier => this.#obtain(earlier?.grant),
        });
    }
    /** The assertion comes first: without one, nothing is sent. */
    async #obtain(earlier) {
        const { context, challenge, identity, closed: signal } = this.#options;
        const request = async () => ({
            context,
            earlier,
            signal,
            challenge: await challenge.get(signal),
        });
        const held = (grant) => ({ account: '', key: undefined, grant });
        if (identity) {
            await identity.required();
            const { enterpriseGrant } = await import('./enterprise.js');
            return held(await enterpriseGrant(await request(), identity));
        }
        const { readAssertion, workloadGrant } = await import('./workload.js');
        const assertion = await readAssertion(context);
        return held(await workloadGrant(await request(), assertion));
    }
}
