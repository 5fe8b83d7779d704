// The files that say which tools of a server are trusted. They are user data, kept apart from the cache.
import { join } from 'node:path'
import * as v from 'valibot'
import type { Spec } from '../../settings/schema.ts'
import { addressIn } from '../../settings/secrets/address.ts'
import { followsWorkspace } from '../../settings/working-folder.ts'
import { codeOf, Fault, messageOf, outOfResources } from '../../fault/fault.ts'
import { shortageOf } from '../../fault/shortage.ts'
import { readText, removeFile, setAsideIfUnreadable, writePrivate } from '../../platform/files/files.ts'
import { digest, parseJson } from '../../platform/json/json.ts'
import { dataPath, fileStem } from '../../platform/paths.ts'
import type { Catalog } from '../../catalog/catalog.ts'
import { acceptShown, type Change, compare, NOTHING_TRUSTED, trustedRecord, ToolList } from './compare.ts'

export interface CatalogReview {
  /** Under `hold`: what waits for the user. */
  readonly held?: Change
  readonly lastChange?: Change
  readonly problem?: string
}

class UnknownFormat extends Error {
  readonly path: string

  constructor(path: string) {
    super('the file is damaged, or from a newer version of this plugin')
    this.path = path
  }
}

async function read(path: string): Promise<ToolList | undefined> {
  const text = await readText(path)
  if (text === undefined) return undefined
  const value = parseJson(text)
  if (v.is(ToolList, value)) return value
  throw new UnknownFormat(path)
}

/** If the record cannot be understood, no tool is trusted. */
function asNothingTrusted(error: unknown): ToolList {
  if (error instanceof UnknownFormat) return NOTHING_TRUSTED
  throw error
}

async function write(path: string, trusted: ToolList): Promise<void> {
  // A damaged file is moved away only once the new one is ready: with no file, the next list would be trusted.
  const beforeReplace = (): Promise<void> => setAsideIfUnreadable(path, () => read(path))
  await writePrivate(path, `${JSON.stringify(trusted)}\n`, { beforeReplace })
}

function isSameList(record: ToolList | undefined, listed: ToolList): boolean {
  return record !== undefined && !compare(record, listed, 0)
}

/** A list that is trusted for the server is so in every workspace. Any other is compared with what the workspace had. */
function baselineFor(listed: ToolList, own?: ToolList, inWorkspace?: ToolList): ToolList | undefined {
  return !inWorkspace || isSameList(own, listed) ? own : inWorkspace
}

export class ToolBaseline {
  /** Each value of `toolChanges` has its own record, so that a row under `notify` cannot release what another holds. */
  readonly path: string
  /** For a server that follows the workspace: the list that was last trusted there, since each may have other tools. */
  readonly #workspacePath: string | undefined
  /** Until the record at `path` exists, the first of these files that exists is used. */
  readonly #olderPaths: readonly string[]
  /** The list that the user last reviewed, in any process. It exists only until it is approved. */
  readonly #shownPath: string
  readonly #holds: boolean

  constructor(home: string, spec: Spec) {
    const { serverName, url, command, toolChanges, workspace } = spec
    const written = url?.split('?')[0] ?? command
    const address = (url && addressIn(written!.replace(/\$\{secret:\w+\}/g, ''))) ?? written
    // Another project's server of the same name is another server, and so is the user's own.
    const isOfProject = workspace !== undefined && !followsWorkspace(spec)
    // Arguments, queries and keys in a path are left out: a new package version or key must not make us trust the tools again.
    const stemFor = (name: string, key = address): string =>
      join(dataPath(home, 'approvals'), `${name}-${digest(isOfProject ? [key, workspace] : key)}`)
    const stem = stemFor(fileStem(serverName))
    this.#holds = toolChanges === 'hold'
    this.path = `${stem}.${toolChanges}.json`
    this.#workspacePath = workspace && !isOfProject ? `${stem}.${digest(workspace)}.${toolChanges}.json` : undefined
    // Releases 0.1.0 and 0.2.0 count a key in the path, and 0.1.0 has one file for both values.
    const [earlier, other] = [stemFor(fileStem(serverName), written), this.#holds ? 'notify' : 'hold']
    this.#olderPaths = [
      `${earlier}.${toolChanges}.json`,
      `${stemFor(serverName, written)}.json`,
      `${stem}.${other}.json`,
      `${earlier}.${other}.json`,
    ]
    this.#shownPath = `${stem}.shown.json`
  }

  /** Trusts a first list. Later ones are recorded under `notify`, and held under `hold`. Never rejects. */
  async review(catalog: Catalog): Promise<CatalogReview> {
    const listed = trustedRecord(catalog, { signatures: this.#holds })
    try {
      const [own, inWorkspace] = await this.#readRecords()
      const trusted = baselineFor(listed, own, inWorkspace) ?? (await this.#readOlder()) ?? listed
      const change = compare(trusted, listed, catalog.listedAt)
      const held = this.#holds ? change : undefined
      const lastChange = (this.#holds ? undefined : change) ?? trusted.lastChange
      // Under `hold` this accepts nothing new. It only adds the signatures that an older file lacks.
      const record = this.#holds ? acceptShown(trusted, listed, trusted) : { ...listed, lastChange }
      if (!own || (change && !held)) await write(this.path, record)
      if (this.#workspacePath && !held && !isSameList(inWorkspace, listed)) await write(this.#workspacePath, record)
      return this.#holds ? { held, lastChange } : { lastChange }
    } catch (error) {
      const held = this.#holds ? compare(NOTHING_TRUSTED, listed, catalog.listedAt) : undefined
      const shortage = shortageOf(error)
      const why = shortage ? `: ${shortage.reason}. Fix: ${shortage.fix}` : ` (${codeOf(error) ?? messageOf(error)})`
      const path = error instanceof UnknownFormat ? error.path : this.path
      return { held, problem: `the approvals in ${path} cannot be used${why}` }
    }
  }

  async recordShown(catalog: Catalog): Promise<void> {
    await write(this.#shownPath, trustedRecord(catalog, { signatures: false })).catch((error: unknown) => {
      throw unwritableApprovals(this.#shownPath, error)
    })
  }

  /** Accepts what the user has reviewed of `catalog`, or all of it if there was no review. Resolves to what that changed. */
  async approve(catalog: Catalog): Promise<Change | undefined> {
    const listed = trustedRecord(catalog, { signatures: this.#holds })
    try {
      const shown = (this.#holds && (await read(this.#shownPath).catch(asNothingTrusted))) || listed
      const trusted = baselineFor(listed, ...(await this.#readRecords(asNothingTrusted))) ?? NOTHING_TRUSTED
      const next = acceptShown(trusted, listed, shown)
      const accepted = compare(trusted, next, catalog.listedAt)
      const record = { ...next, lastChange: accepted ?? trusted.lastChange }
      if (this.#workspacePath) await write(this.#workspacePath, record)
      await write(this.path, record)
      if (this.#holds && !compare(next, listed, catalog.listedAt)) await removeFile(this.#shownPath)
      return accepted
    } catch (error) {
      throw unwritableApprovals(this.path, error)
    }
  }

  async #readRecords(onError?: (error: unknown) => ToolList): Promise<[own?: ToolList, inWorkspace?: ToolList]> {
    const own = await read(this.path).catch(onError)
    return this.#workspacePath ? [own, await read(this.#workspacePath).catch(onError)] : [own]
  }

  async #readOlder(): Promise<ToolList | undefined> {
    for (const path of this.#olderPaths) {
      const trusted = await read(path)
      if (trusted) return trusted
    }
    return undefined
  }
}

function unwritableApprovals(path: string, error: unknown): Fault {
  const what = `${path} cannot be written`
  const fix = 'check the permissions of the file and its folder'
  return outOfResources(what, error) ?? new Fault('store-unavailable', `${what} (${codeOf(error)})`, fix)
}
