// The workarounds that one server needs. They are kept beside its cached catalog, so they end when its settings
// change. They also end when the server reports another version.
import { rm } from 'node:fs/promises'
import { readText, writePrivate } from '../platform/files/files.ts'
import { isObject, parseJson, stringOr } from '../platform/json/json.ts'
import { SerialQueue } from '../platform/serial-queue.ts'
import { detach, ignore } from '../platform/time.ts'
import { type Workaround, WORKAROUNDS } from '../connection/transport/workarounds.ts'

export class WorkaroundMemory {
  /** Each with the version of the server that needed it. An empty string stands for a version that is not known. */
  #versions = new Map<Workaround, string>()
  #path: string | undefined
  readonly #saves = new SerialQueue()

  get names(): Workaround[] {
    return [...this.#versions.keys()]
  }

  has(name: Workaround): boolean {
    return this.#versions.has(name)
  }

  /** They can be found out again, so a file that cannot be read counts as empty. */
  async load(path: string): Promise<void> {
    if (path === this.#path) return
    const saved = parseJson((await readText(path).catch(ignore)) ?? '')
    const known = Object.entries(isObject(saved) ? saved : {}).filter(([name]) => Object.hasOwn(WORKAROUNDS, name))
    this.#versions = new Map(known.map(([name, version]) => [name as Workaround, stringOr(version, '')]))
    this.#path = path
  }

  add(name: Workaround, serverVersion = ''): void {
    if (this.has(name)) return
    this.#versions.set(name, serverVersion)
    this.#save()
  }

  delete(name: Workaround): void {
    if (this.#versions.delete(name)) this.#save()
  }

  /** `needed` are those that this handshake newly needed. */
  connected(serverVersion: string, needed: readonly Workaround[]): void {
    if (this.#versions.size + needed.length === 0) return
    const kept = [...this.#versions].flatMap(([name, version]) => (!version || version === serverVersion ? name : []))
    this.#versions = new Map([...kept, ...needed].map(name => [name, serverVersion]))
    // Saved even if nothing has changed, because old files in the cache are deleted.
    this.#save()
  }

  /** Resolves once nothing is being written. */
  async close(): Promise<void> {
    await this.#saves.finished()
  }

  #save(): void {
    const path = this.#path
    if (!path) return
    const text = this.#versions.size > 0 && JSON.stringify(Object.fromEntries(this.#versions))
    const write = (): Promise<void> => (text ? writePrivate(path, text, { fsync: false }) : rm(path, { force: true }))
    detach(this.#saves.run(write))
  }
}
