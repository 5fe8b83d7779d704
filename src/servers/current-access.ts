// The `Access` of one instance. It stays while the settings resolve to the same target, and is replaced when they do not.
import { isDeepStrictEqual } from 'node:util'
import { type Access, closeAccess, openAccess } from '../connection/auth/access.ts'
import { t } from '../language/text.ts'
import type { Spec } from '../settings/schema.ts'
import { resolveTarget } from '../settings/target.ts'
import { connectionLost } from '../fault/fault.ts'
import type { Host } from '../platform/host.ts'
import { SerialQueue } from '../platform/serial-queue.ts'
import type { CatalogStore } from './catalog-store.ts'

export interface AccessOptions {
  readonly spec: Spec
  readonly host: Host
  /** Is told which settings and account its tools now belong to. */
  readonly catalog: CatalogStore
  readonly onAccountChange: () => void
  /** Resolves once nothing uses the old access, which is then closed. */
  readonly onReplaced: () => Promise<unknown>
}

export class CurrentAccess {
  readonly #options: AccessOptions
  readonly #resolving = new SerialQueue()
  #access: Access | undefined
  #closingOld: Promise<unknown> = Promise.resolve()
  #isClosed = false

  constructor(options: AccessOptions) {
    this.#options = options
  }

  /** As it was last resolved. */
  get value(): Access | undefined {
    return this.#access
  }

  /** Reads the secrets and files that the settings name, again each time. It sends nothing. */
  resolve(): Promise<Access> {
    return this.#resolving.run(async () => {
      const { spec, host, catalog, onAccountChange, onReplaced } = this.#options
      const target = await resolveTarget(spec, host)
      if (this.#isClosed) throw connectionLost(t`${spec.serverName} was closed or removed`)
      const old = this.#access
      const isSame = old && isDeepStrictEqual(target, old.target)
      const access = (this.#access = isSame ? old : await openAccess(spec, target, host, onAccountChange))
      if (!isSame) this.#closingOld = Promise.all([this.#closingOld, onReplaced()]).then(() => closeAccess(old))
      await catalog.setIdentity(target, await access.oauth?.account())
      return access
    })
  }

  /** `unused` resolves once nothing uses the access any more. */
  async close(unused: Promise<unknown>): Promise<void> {
    this.#isClosed = true
    await unused
    await this.#resolving.finished()
    await Promise.all([closeAccess(this.#access), this.#closingOld])
  }
}
