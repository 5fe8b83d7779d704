// A JSON file of decisions that the user made. It is versioned, owner-only, and shared by all processes.
import * as v from 'valibot'
import { codeOf, Fault, outOfResources } from '../../fault/fault.ts'
import { t, type Text } from '../../language/text.ts'
import { readText, watch, writePrivate } from './files.ts'
import type { Host } from '../host.ts'
import { isObject, parseJson } from '../json/json.ts'
import { withLock } from './lock.ts'
import { setAside } from './set-aside.ts'

const LOCK_TIMEOUT_MS = 10_000

export interface UserDataFormat<T extends { version: number }> {
  /** Use loose objects, so that a field that a later release adds is kept. */
  readonly schema: v.GenericSchema<T>
  /** The content when there is no file yet. Its `version` is the newest that this release understands. */
  readonly empty: T
  /** For content that the user cannot simply decide again. A damaged file then refuses every change, with this fix. */
  readonly repair?: Text
  /** Writes it on one line, for content that is large and deep. */
  readonly compact?: boolean
  /** A lock that several files share. */
  readonly lockFile?: string
}

export class UserData<T extends { version: number }> {
  readonly path: string
  readonly #format: UserDataFormat<T>

  constructor(path: string, format: UserDataFormat<T>) {
    this.path = path
    this.#format = format
  }

  /** Rejects with a fault if the file cannot be used. The caller must then allow nothing. */
  async read(): Promise<T> {
    return (await this.readIfPresent()) ?? this.#format.empty
  }

  async readIfPresent(): Promise<T | undefined> {
    const content = await this.#load()
    if (content === 'damaged') throw this.#damaged()
    return content
  }

  /** Saves what `change` makes of the current content, under a lock. A damaged file is set aside, and counts as empty. */
  async update(host: Pick<Host, 'warn'>, change: (content: T) => T): Promise<T> {
    const { empty, repair, compact, lockFile } = this.#format
    const onWait = (): void => host.warn(t`waiting for another process, which is changing ${this.path}`)
    const late = new AbortController()
    const timer = setTimeout(() => late.abort(), LOCK_TIMEOUT_MS)
    try {
      return await withLock(this.path, { signal: late.signal, lockFile, onWait }, async () => {
        const current = (await this.#load()) ?? empty
        if (current === 'damaged' && repair) throw this.#damaged()
        const next = change(current === 'damaged' ? empty : current)
        const beforeReplace = current === 'damaged' ? () => setAside(this.path, host) : undefined
        await writePrivate(this.path, `${JSON.stringify(next, undefined, compact ? 0 : 2)}\n`, { beforeReplace })
        return next
      })
    } catch (error) {
      throw this.#toFault('written', error)
    } finally {
      clearTimeout(timer)
    }
  }

  /** Calls `onChange` soon after any process has changed the file. Returns a function that ends the watch. */
  watch(onChange: () => void): () => void {
    return watch(this.path, onChange)
  }

  async #load(): Promise<T | 'damaged' | undefined> {
    const { schema, empty } = this.#format
    const text = await readText(this.path).catch((error: unknown) => {
      throw this.#toFault('read', error)
    })
    if (text === undefined) return undefined
    const content: unknown = parseJson(text)
    if (isObject(content) && typeof content.version === 'number' && content.version > empty.version) {
      throw new Fault(
        'store-unavailable',
        t`${this.path} is from a newer version of this plugin`,
        t`upgrade the plugin`,
      )
    }
    return v.is(schema, content) ? content : 'damaged'
  }

  #damaged(): Fault {
    const fix =
      this.#format.repair ?? t`restore it, or decide again, which starts a new file and keeps this one beside it`
    return new Fault('store-unavailable', t`${this.path} is damaged`, fix)
  }

  #toFault(action: 'read' | 'written', error: unknown): Fault {
    if (error instanceof Fault) return error
    const what = action === 'read' ? t`${this.path} cannot be read` : t`${this.path} cannot be written`
    const reason = codeOf(error) ?? t`another process holds its lock`
    const fix = t`check the permissions of the file and its folder, and try again`
    return outOfResources(what, error) ?? new Fault('store-unavailable', t`${what} (${reason})`, fix)
  }
}
