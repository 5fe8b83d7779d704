// Binary content that a model cannot take is saved to a file, and the model gets the path.
import { hash } from 'node:crypto'
import { readdir, readFile, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { messageOf } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { writeWhole } from '../../platform/files/files.ts'
import { isObject, type Json, type JsonObject, stringOr } from '../../platform/json/json.ts'
import { dataPath } from '../../platform/paths.ts'
import { ignore } from '../../platform/time.ts'

const KEPT_MS = 7 * 86_400_000
const MAX_FOLDER_BYTES = 256 << 20
const MAX_FOLDER_FILES = 1000
const MAX_FILES_PER_RESULT = 100

/** Only these are used, so a server cannot make a file that Windows would run. */
const EXTENSIONS = new Set(
  'aac avif bmp csv doc docx epub flac gif gz heic jpeg jpg json m4a md mov mp3 mp4 ogg opus parquet pdf png ppt pptx svg tar tiff txt wav webm webp xls xlsx xml zip'.split(
    ' ',
  ),
)
/** The media subtypes that are not their own extension. */
const EXTENSION_BY_SUBTYPE = new Map([
  ['mpeg', 'mp3'],
  ['plain', 'txt'],
  ['gzip', 'gz'],
  ['svg+xml', 'svg'],
  ['vnd.openxmlformats-officedocument.wordprocessingml.document', 'docx'],
  ['vnd.openxmlformats-officedocument.spreadsheetml.sheet', 'xlsx'],
  ['vnd.openxmlformats-officedocument.presentationml.presentation', 'pptx'],
])

function extensionOf({ mimeType, uri }: JsonObject): string {
  const subtype = /\/(?:x-)?([^;\s]+)/.exec(stringOr(mimeType, '').toLowerCase())?.[1] ?? ''
  const ending = /\.(\w{1,8})$/.exec(stringOr(uri, '').toLowerCase())?.[1] ?? ''
  return [EXTENSION_BY_SUBTYPE.get(subtype) ?? subtype, ending].find(name => EXTENSIONS.has(name)) ?? 'bin'
}

/** The bytes of an image, audio or a binary resource. Some servers send them as a data URL. */
export function bytesOf({ blob, data }: JsonObject): Buffer | undefined {
  const base64 = stringOr(blob ?? data, '').replace(/^data:[^,]{0,200};base64,/, '')
  // `Buffer.from` would skip what is not base64, and give other bytes than were meant.
  return base64 && !/[^\w+/=\s-]/.test(base64) ? Buffer.from(base64, 'base64') : undefined
}

/** Removes the files that are too old, and then the oldest, until the rest are within the limits. Never rejects. */
export async function pruneResultFiles(home: string): Promise<void> {
  const folder = dataPath(home, 'results')
  const paths = ((await readdir(folder).catch(ignore)) ?? []).map(name => join(folder, name))
  const found = await Promise.all(
    paths.map(path => stat(path).then(({ mtimeMs, size }) => ({ path, mtimeMs, size }), ignore)),
  )
  const newestFirst = found.filter(file => file !== undefined).sort((a, b) => b.mtimeMs - a.mtimeMs)
  let bytes = 0
  for (const [at, { path, mtimeMs, size }] of newestFirst.entries()) {
    bytes += size
    const isKept = at < MAX_FOLDER_FILES && bytes <= MAX_FOLDER_BYTES && Date.now() - mtimeMs <= KEPT_MS
    if (!isKept) await rm(path, { force: true }).catch(ignore)
  }
}

/** The saved file of this name as a data URL, if it is an image and is still there. */
export async function savedImage(home: string, name: string): Promise<string | undefined> {
  const [, extension] = /^[\da-f]{20}\.(png|jpe?g|gif|webp|avif|bmp|svg)$/.exec(name) ?? []
  const data = extension && (await readFile(join(dataPath(home, 'results'), name), 'base64').catch(ignore))
  return data && `data:image/${extension === 'svg' ? 'svg+xml' : extension};base64,${data}`
}

/** Saves the binary parts of one result. Each part gains `savedTo`, its path, or else `notSaved`, the reason. */
class ResultFiles {
  readonly #home: string
  #count = 0
  #bytes = 0

  constructor(home: string) {
    this.#home = home
  }

  async save(part: JsonObject): Promise<JsonObject> {
    try {
      return { ...part, savedTo: await this.#write(part) }
    } catch (error) {
      return { ...part, savedTo: null, notSaved: excerpt(messageOf(error), 200) }
    }
  }

  async prune(): Promise<void> {
    if (this.#count > 0) await pruneResultFiles(this.#home)
  }

  async #write(part: JsonObject): Promise<string> {
    const bytes = bytesOf(part)
    if (!bytes) throw new Error('its data is not base64')
    if (++this.#count > MAX_FILES_PER_RESULT) throw new Error(`a result may have ${MAX_FILES_PER_RESULT} files`)
    if ((this.#bytes += bytes.length) > MAX_FOLDER_BYTES) throw new Error(`a result may have ${MAX_FOLDER_BYTES} bytes`)
    // The name comes from the content, so the same bytes take their room only once.
    const path = join(dataPath(this.#home, 'results'), `${hash('sha256', bytes).slice(0, 20)}.${extensionOf(part)}`)
    await writeWhole(path, bytes, { mode: 0o600, fsync: false })
    return path
  }
}

/** Content blocks or a resource's contents, with their binary parts saved. The blocks in `shown` need no file. */
export async function withSavedFiles(
  home: string,
  blocks: readonly Json[],
  shown: { has(block: Json): boolean } = new Set(),
): Promise<Json[]> {
  const files = new ResultFiles(home)
  const save = async (block: Json): Promise<Json> => {
    if (!isObject(block) || shown.has(block)) return block
    const { type, resource, blob, text } = block
    if (type === 'resource' && isObject(resource)) return { ...block, resource: await save(resource) }
    const isBinary = type === 'image' || type === 'audio' || (typeof blob === 'string' && !text)
    return isBinary ? files.save(block) : block
  }
  const saved: Json[] = []
  for (const block of blocks) saved.push(await save(block))
  await files.prune()
  return saved
}
