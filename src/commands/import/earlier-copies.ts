// Whether a server that is about to be imported is here already, perhaps as the user has changed it since.
import { homedir } from 'node:os'
import { relative } from 'node:path'
import { readDocument } from '../../inventory/dialects/document.ts'
import type { Listed } from '../../inventory/resolve.ts'
import { serversFilePath } from '../../inventory/sources/servers-file.ts'
import { t, type Text } from '../../language/text.ts'
import type { Host } from '../../platform/host.ts'
import { stringOr, valueAt } from '../../platform/json/json.ts'
import { isInside } from '../../platform/paths.ts'
import { ignore } from '../../platform/time.ts'
import type { Spec } from '../../settings/schema.ts'
import { secretsNamedIn } from '../../settings/secrets/secret-references.ts'
import type { FoundServer } from './import-sources.ts'
import { haveSameSecrets, type Likeness, likenessOf } from './likeness.ts'

/** A server that has been found in another client. */
export interface Newcomer {
  /** The names that an import may have given it. */
  readonly names: readonly string[]
  readonly source: string
  readonly isOff: boolean
  readonly likeness: Likeness
}

export interface Match {
  readonly name: string
  readonly reason: Text
}

interface Present {
  readonly name: string
  /** Absent if its settings are not valid. */
  readonly spec?: Spec
  /** Its entry in the other client, and that entry's fingerprint when it was copied. */
  readonly source?: string
  readonly copied?: string
  likeness?: Promise<Likeness>
}

/** Names one entry of another client. It is the same on a second machine. */
export function sourceOf({ label, scope, file }: FoundServer): string {
  const portable = isInside(file, homedir()) ? `~/${relative(homedir(), file).replaceAll('\\', '/')}` : file
  return `${label}${scope ? ` of ${scope}` : ''} in ${portable}`
}

/** The key `importedFrom` of a copy. Only by this can a variable that the user has changed be told from another server's. */
export function importedFrom({ source, likeness }: Newcomer): string {
  return `${source} #${likeness.fingerprint}`
}

const isSubset = (part: ReadonlySet<string>, whole: ReadonlySet<string>): boolean =>
  [...part].every(item => whole.has(item))

export class EarlierCopies {
  readonly #host: Host
  readonly #bySource: Map<string | undefined, Present[]>
  readonly #byCopied: Map<string | undefined, Present[]>
  readonly #byName: Map<string, Present[]>
  /** Those that no import has marked, by their endpoints. */
  readonly #unmarked: Map<string | undefined, Present[]>

  private constructor(host: Host, present: readonly Present[]) {
    this.#host = host
    this.#bySource = Map.groupBy(present, ({ source }) => source)
    this.#byCopied = Map.groupBy(present, ({ copied }) => copied)
    this.#byName = Map.groupBy(present, ({ name }) => name)
    this.#unmarked = Map.groupBy(this.#bySource.get(undefined) ?? [], ({ spec }) => spec && likenessOf(spec).endpoint)
  }

  static async among(list: readonly Listed[], host: Host): Promise<EarlierCopies> {
    const written = (await readDocument(serversFilePath(host.home)).catch(ignore))?.root
    const present = list.map(({ name, spec, origin, entry }) => {
      const path = origin.kind === 'serversFile' && 'path' in entry && entry.path
      const mark = path && valueAt(written, [...path, 'importedFrom'])
      const [, source, copied] = /^(.*) #(\w+)$/s.exec(stringOr(mark, '')) ?? []
      return { name, spec, source, copied }
    })
    return new EarlierCopies(host, present)
  }

  /** The names of the copies of this entry, as it was earlier. */
  namesFrom(source: string): string[] {
    return (this.#bySource.get(source) ?? []).map(({ name }) => name)
  }

  /** Undefined if it is another server than all that are here. */
  async find(newcomer: Newcomer): Promise<Match | undefined> {
    const { source, names, likeness } = newcomer
    for (const copy of this.#bySource.get(source) ?? []) {
      const { name } = copy
      if (copy.copied === likeness.fingerprint) return { name, reason: t`it has been imported already` }
      const isLooser =
        (await this.#isChanged(copy, newcomer)) || !isSubset((await this.#likenessOf(copy)).limits, likeness.limits)
      if (isLooser)
        return {
          name,
          reason: t`it has been imported before, and a second copy would lack the settings of that one; to import it again, remove that one`,
        }
    }
    const candidates = [
      names.flatMap(name => this.#byName.get(name) ?? []),
      this.#byCopied.get(likeness.fingerprint) ?? [],
      this.#unmarked.get(likeness.endpoint) ?? [],
    ]
    for (const present of new Set(candidates.flat())) {
      const reason = await this.#compare(present, newcomer)
      if (reason) return { name: present.name, reason }
    }
    return undefined
  }

  async #compare(present: Present, newcomer: Newcomer): Promise<Text | undefined> {
    if (!present.spec) return undefined
    const [here, there] = [await this.#likenessOf(present), newcomer.likeness]
    if (!haveSameSecrets(here, there)) return undefined
    const isNamesake = newcomer.names.includes(present.name)
    if (isNamesake && here.fingerprint === there.fingerprint) return t`the same server is here already`
    if (present.copied && !(await this.#isChanged(present, newcomer))) return undefined
    if (present.copied === there.fingerprint) return t`it is here already, and has been changed here since`

    if (here.endpoint !== there.endpoint || !isSubset(there.variables, here.variables)) return undefined
    const hasMoreVariables = here.variables.size > there.variables.size
    const hasMoreLimits = !isSubset(here.limits, there.limits) || (present.spec.disabled && !newcomer.isOff)
    // A further variable may be such as READ_ONLY. Under another name, it more likely names another account.
    const isStricter = hasMoreVariables ? isNamesake : hasMoreLimits
    return isStricter ? t`it is here already, with further settings that a second copy would lack` : undefined
  }

  async #isChanged(copy: Present, { isOff }: Newcomer): Promise<boolean> {
    return !copy.spec || (copy.spec.disabled && !isOff) || (await this.#likenessOf(copy)).fingerprint !== copy.copied
  }

  #likenessOf(present: Present): Promise<Likeness> {
    const withSecrets = async (): Promise<Likeness> => {
      const stored = new Map<string, string>()
      for (const name of secretsNamedIn(present.spec)) {
        const value = await this.#host.lookUp(`secret:${name}`, true).catch(ignore)
        if (value) stored.set(name, value)
      }
      return likenessOf(present.spec!, stored)
    }
    return (present.likeness ??= withSecrets())
  }
}
