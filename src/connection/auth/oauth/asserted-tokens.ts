// A server's tokens that are had for an assertion: a workload's own token, or a grant from the company's identity provider.
// They stay in memory, so no other job and no later sign-in can come by them.
import type { StoredGrant } from '../store/credential-file.ts'
import { MemoryStore } from '../store/grant-store.ts'
import type { Grant } from '../store/grant.ts'
import type { DirectRequest } from './direct-grant.ts'
import type { LastChallenge } from './fetch-challenge.ts'
import type { OAuthContext } from './provider.ts'
import { coversScope, joinScopes } from './scope.ts'
import { TokenSource } from './token-source.ts'

export interface AssertedTokensOptions {
  readonly context: OAuthContext
  readonly challenge: LastChallenge
  /** The sign-in at the identity provider. Absent for a workload. */
  readonly identity: TokenSource | undefined
  readonly closed: AbortSignal
}

export class AssertedTokens {
  readonly #options: AssertedTokensOptions
  #source: TokenSource

  constructor(options: AssertedTokensOptions) {
    this.#options = options
    this.#source = this.#newSource()
  }

  get source(): TokenSource {
    return this.#source
  }

  /** Forgets the tokens, also those that are still being asked for. Gives their grant. */
  drop(): Grant | undefined {
    const grant = this.#source.store.latest?.grant
    this.#source = this.#newSource()
    return grant
  }

  /** Replaces `staleToken` with one that also has `scope`. False if that was asked for before. A refusal leaves the old one in use. */
  async addScope(scope: string, staleToken: string | undefined): Promise<boolean> {
    const stored = await this.#source.store.update(async read => {
      const now = await read()
      if (!now || coversScope(now.grant.requestedScope, scope)) return now
      return this.#obtain({ ...now.grant, challengedScope: joinScopes(now.grant.requestedScope, scope) })
    })
    return stored?.grant.tokens?.access !== staleToken
  }

  #newSource(): TokenSource {
    return new TokenSource({
      ...this.#options,
      store: new MemoryStore(),
      obtain: earlier => this.#obtain(earlier?.grant),
    })
  }

  /** The assertion comes first: without one, nothing is sent. */
  async #obtain(earlier: Grant | undefined): Promise<StoredGrant> {
    const { context, challenge, identity, closed: signal } = this.#options
    const request = async (): Promise<DirectRequest> => ({
      context,
      earlier,
      signal,
      challenge: await challenge.get(signal),
    })
    const held = (grant: Grant): StoredGrant => ({ account: '', key: undefined, grant })
    if (identity) {
      await identity.required()
      const { enterpriseGrant } = await import('./enterprise.ts')
      return held(await enterpriseGrant(await request(), identity))
    }
    const { readAssertion, workloadGrant } = await import('./workload.ts')
    const assertion = await readAssertion(context)
    return held(await workloadGrant(await request(), assertion))
  }
}
