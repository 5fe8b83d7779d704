// What earlier runs have learned of one server. It is one record beside its cached catalog, so it ends when the
// settings change. All of it can be learned again, so a record that cannot be read counts as empty.
import { rm } from 'node:fs/promises'
import * as v from 'valibot'
import { readText, writePrivate } from '../platform/files/files.ts'
import { parseJson } from '../platform/json/json.ts'
import { SerialQueue } from '../platform/serial-queue.ts'
import { detach, ignore } from '../platform/time.ts'
import { type Workaround, WORKAROUNDS } from '../connection/transport/workarounds.ts'

const LearnedWorkaround = v.object({
  name: v.picklist(Object.keys(WORKAROUNDS) as Workaround[]),
  at: v.number(),
  /** Of the server that needed it, once that is known. */
  version: v.optional(v.string()),
  /** It has helped once, which may have been chance. It is not used until it has helped again. */
  isSuspected: v.optional(v.boolean()),
})
export type LearnedWorkaround = v.InferOutput<typeof LearnedWorkaround>

const Known = v.object({
  workarounds: v.optional(v.array(LearnedWorkaround)),
  /** It took longer than `startupWaitMs`, and has listed nothing since. */
  wasSlow: v.optional(v.literal(true)),
  /** When a one-shot run last waited long for its list, and got no change. */
  wastedWaitAt: v.optional(v.number()),
})
type Known = v.InferOutput<typeof Known>

async function read(path: string): Promise<Known> {
  const saved = parseJson((await readText(path).catch(ignore)) ?? '')
  return v.is(Known, saved) ? saved : {}
}

/** The rest of the record stays as it is on the disk, where another process may have changed it. */
async function write(path: string, changes: Known): Promise<void> {
  const text = JSON.stringify({ ...(await read(path)), ...changes })
  await (text === '{}' ? rm(path, { force: true }) : writePrivate(path, text, { fsync: false }))
}

export class Habits {
  readonly #disk = new SerialQueue()
  #path: string | undefined
  #known: Known = {}

  get known(): Readonly<Known> {
    return this.#known
  }

  async load(cachePath: string): Promise<void> {
    const path = `${cachePath}.habits`
    if (path === this.#path) return
    this.#known = await this.#disk.run(() => read(path))
    this.#path = path
  }

  /** Nothing waits for the disk. */
  set(changes: Known): void {
    const [path, before] = [this.#path, this.#known]
    this.#known = { ...before, ...changes }
    if (path && JSON.stringify(this.#known) !== JSON.stringify(before))
      detach(this.#disk.run(() => write(path, changes)))
  }

  /** Resolves once nothing is being written. */
  async close(): Promise<void> {
    await this.#disk.finished()
  }
}
