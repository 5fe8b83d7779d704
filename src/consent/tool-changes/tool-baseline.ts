// The files that say which tools of a server are trusted. They are user data, kept apart from the cache.
import { t, type Text } from '../../language/text.ts'
import { idsForBaseline } from '../../settings/identity.ts'
import type { Spec } from '../../settings/schema.ts'
import { followsWorkspace } from '../../settings/working-folder.ts'
import { faultText, toFault } from '../../fault/fault.ts'
import { removeFile } from '../../platform/files/files.ts'
import { UserData } from '../../platform/files/user-data.ts'
import type { Host } from '../../platform/host.ts'
import { digest } from '../../platform/json/json.ts'
import { dataPath, fileStem } from '../../platform/paths.ts'
import { ignore } from '../../platform/time.ts'
import type { Catalog } from '../../catalog/catalog.ts'
import { acceptShown, type Change, compare, NOTHING_TRUSTED, trustedRecord, ToolList } from './compare.ts'

export interface CatalogReview {
  /** Under `hold`: what waits for the user. */
  readonly held?: Change
  readonly lastChange?: Change
  readonly problem?: Text
}

export interface Reviewed {
  readonly review: CatalogReview
  /** Writes what the tools need not wait for. Resolves to another review if that fails. */
  readonly save?: () => Promise<CatalogReview | undefined>
}

type RecordFile = UserData<ToolList>

function isSameList(record: ToolList | undefined, listed: ToolList): boolean {
  return record !== undefined && !compare(record, listed, 0)
}

/** A list that is trusted for the server is so in every workspace. Any other is compared with what the workspace had. */
function baselineFor(listed: ToolList, own?: ToolList, inWorkspace?: ToolList): ToolList | undefined {
  return !inWorkspace || isSameList(own, listed) ? own : inWorkspace
}

const problemOf = (error: unknown): Text => t`the approvals cannot be used: ${faultText(toFault(error))}`

export class ToolBaseline {
  readonly #host: Host
  readonly #holds: boolean
  /** Each value of `toolChanges` has its own record, so that a row under `notify` cannot release what another holds. */
  readonly #own: RecordFile
  /** For a server that follows the workspace: the list that was last trusted there, since each may have other tools. */
  readonly #inWorkspace: RecordFile | undefined
  /** Until its own record exists, the first of these that exists is used. */
  readonly #older: readonly RecordFile[]
  /** The list that the user last reviewed, in any process. It exists only until it is approved. */
  readonly #shown: RecordFile

  constructor(host: Host, spec: Spec) {
    const { serverName, toolChanges, workspace } = spec
    const ids = idsForBaseline(spec)
    const [stem, earlier] = [ids.current, ids.earlier].map(id => `${fileStem(serverName)}-${id}`)
    const lockFile = dataPath(host.home, 'approvals', `${stem}.lock`)
    const format = { schema: ToolList, empty: NOTHING_TRUSTED, compact: true, lockFile }
    const file = (name: string): RecordFile => new UserData(dataPath(host.home, 'approvals', `${name}.json`), format)
    this.#host = host
    this.#holds = toolChanges === 'hold'
    this.#own = file(`${stem}.${toolChanges}`)
    if (workspace && followsWorkspace(spec)) this.#inWorkspace = file(`${stem}.${digest(workspace)}.${toolChanges}`)
    const other = this.#holds ? 'notify' : 'hold'
    // Release 0.1.0 has one file for both values.
    const older = [
      `${earlier}.${toolChanges}`,
      `${serverName}-${ids.earlier}`,
      `${stem}.${other}`,
      `${earlier}.${other}`,
    ]
    this.#older = [...new Set(older)].map(file)
    this.#shown = file(`${stem}.shown`)
  }

  /** Under `hold`, calls `listener` after an approval in any process. Returns a function that ends this. */
  onApproval(listener: () => void): () => void {
    const watches = this.#holds ? [this.#own, this.#inWorkspace].map(file => file?.watch(listener)) : []
    return () => watches.forEach(unwatch => unwatch?.())
  }

  /** Trusts a first list. Later ones are recorded under `notify`, and held under `hold`. Never rejects. */
  async review(catalog: Catalog): Promise<Reviewed> {
    const listed = trustedRecord(catalog, { signatures: this.#holds })
    try {
      const [own, inWorkspace] = await Promise.all([this.#own.readIfPresent(), this.#inWorkspace?.readIfPresent()])
      const trusted = baselineFor(listed, own, inWorkspace) ?? (await this.#readOlder()) ?? listed
      const change = compare(trusted, listed, catalog.listedAt)
      const held = this.#holds ? change : undefined
      const lastChange = (this.#holds ? undefined : change) ?? trusted.lastChange
      // Under `hold` this accepts nothing new. It only adds the signatures that an older file lacks.
      const record = this.#holds ? acceptShown(trusted, listed, trusted) : { ...listed, lastChange }
      const save = async (): Promise<void> => {
        if (change && !held) await this.#own.update(this.#host, () => record)
        // Another process may have made the first record meanwhile.
        else if (!own) await this.#own.update(this.#host, now => (now === NOTHING_TRUSTED ? record : now))
        if (!held && !isSameList(inWorkspace, listed)) await this.#inWorkspace?.update(this.#host, () => record)
      }
      if (!this.#holds)
        return { review: { lastChange }, save: () => save().then(ignore, error => ({ problem: problemOf(error) })) }
      // A first list that was offered and not recorded would let the next one pass as the first.
      await save()
      return { review: { held, lastChange } }
    } catch (error) {
      const held = this.#holds ? compare(NOTHING_TRUSTED, listed, catalog.listedAt) : undefined
      return { review: { held, problem: problemOf(error) } }
    }
  }

  async recordShown(catalog: Catalog): Promise<void> {
    await this.#shown.update(this.#host, () => trustedRecord(catalog, { signatures: false }))
  }

  /** Accepts what the user has reviewed of `catalog`, or all of it if there was no review. Resolves to what that changed. */
  async approve(catalog: Catalog): Promise<Change | undefined> {
    const listed = trustedRecord(catalog, { signatures: this.#holds })
    const orNothing = (file?: RecordFile): Promise<ToolList | undefined> | undefined =>
      file?.readIfPresent().catch(() => NOTHING_TRUSTED)
    const shown = (this.#holds && (await orNothing(this.#shown))) || listed
    const inWorkspace = await orNothing(this.#inWorkspace)
    let accepted: Change | undefined
    const record = await this.#own.update(this.#host, own => {
      const trusted = baselineFor(listed, own, inWorkspace)!
      const next = acceptShown(trusted, listed, shown)
      accepted = compare(trusted, next, catalog.listedAt)
      return { ...next, lastChange: accepted ?? trusted.lastChange }
    })
    await this.#inWorkspace?.update(this.#host, () => record)
    if (this.#holds && isSameList(record, listed)) await removeFile(this.#shown.path)
    return accepted
  }

  async #readOlder(): Promise<ToolList | undefined> {
    for (const file of this.#older) {
      const trusted = await file.readIfPresent()
      if (trusted) return trusted
    }
    return undefined
  }
}
