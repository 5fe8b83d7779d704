// A JSON file of decisions that the user made. It is versioned, owner-only, and shared by all processes.
import * as v from 'valibot'
import { codeOf, Fault, outOfResources } from '../../fault/fault.ts'
import { followLinks, readText, setAsideIfUnreadable, watch, writePrivate } from './files.ts'
import { isObject, parseJson } from '../json/json.ts'
import { withLock } from './lock.ts'

const LOCK_TIMEOUT_MS = 10_000

export interface UserDataFormat<T extends { version: number }> {
  /** Use loose objects, so that a field that a later release adds is kept. */
  readonly schema: v.GenericSchema<T>
  /** The content when there is no file yet. Its `version` is the newest that this release understands. */
  readonly empty: T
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
    const content = await this.#load()
    if (content) return content
    const fix = 'restore it, or decide again, which starts a new file and keeps this one beside it'
    throw new Fault('store-unavailable', `${this.path} is damaged`, fix)
  }

  /** Saves what `change` makes of the current content, under a lock. A damaged file is set aside, and counts as empty. */
  async update(change: (content: T) => T): Promise<T> {
    try {
      return await withLock(`${await followLinks(this.path)}.lock`, AbortSignal.timeout(LOCK_TIMEOUT_MS), async () => {
        const current = await this.#load()
        const next = change(current ?? this.#format.empty)
        const beforeReplace = current ? undefined : () => setAsideIfUnreadable(this.path, () => this.read())
        await writePrivate(this.path, `${JSON.stringify(next, undefined, 2)}\n`, { beforeReplace })
        return next
      })
    } catch (error) {
      throw this.#toFault('written', error)
    }
  }

  /** Calls `onChange` soon after any process has changed the file. Returns a function that ends the watch. */
  watch(onChange: () => void): () => void {
    return watch(this.path, onChange)
  }

  /** Undefined if the file is damaged. */
  async #load(): Promise<T | undefined> {
    const { schema, empty } = this.#format
    const text = await readText(this.path).catch((error: unknown) => {
      throw this.#toFault('read', error)
    })
    if (text === undefined) return empty
    const content: unknown = parseJson(text)
    if (isObject(content) && typeof content.version === 'number' && content.version > empty.version) {
      throw new Fault('store-unavailable', `${this.path} is from a newer version of this plugin`, 'upgrade the plugin')
    }
    return v.is(schema, content) ? content : undefined
  }

  #toFault(action: 'read' | 'written', error: unknown): Fault {
    if (error instanceof Fault) return error
    const what = `${this.path} cannot be ${action}`
    const reason = codeOf(error) ?? 'another process holds its lock'
    const fix = 'check the permissions of the file and its folder, and try again'
    return outOfResources(what, error) ?? new Fault('store-unavailable', `${what} (${reason})`, fix)
  }
}
