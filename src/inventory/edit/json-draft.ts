// servers.json, or a project's .mcp.json, while it is edited. Its comments and its layout stay.
import { Fault } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { t, type Words } from '../../language/text.ts'
import { isObject, type Json, type JsonObject, valueAt } from '../../platform/json/json.ts'
import { rewriteJson } from '../../platform/json/jsonc-edit.ts'
import { type KeyPath, parseJsonDocument } from '../dialects/document.ts'
import type { Listed } from '../resolve.ts'
import { SERVERS_KEY } from '../sources/servers-text.ts'
import { type Draft, replaceText } from './draft.ts'

const pathOf = ({ entry }: Listed): KeyPath => (entry as { path: KeyPath }).path

/** An assignment would take the key `__proto__` for the prototype. */
function setOwn(parent: Json | undefined, key: KeyPath[number], value: Json): void {
  Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true })
}

export class JsonDraft implements Draft {
  readonly path: string
  readonly place: Words
  readonly root: JsonObject
  readonly #text: string | undefined
  readonly #before: JsonObject
  readonly #saving: Parameters<typeof replaceText>[3]
  readonly #renames = new Map<JsonObject, { from: string; to: string }>()

  /** `text` is known to be usable. It is undefined if there is no such file yet. */
  constructor(path: string, place: Words, text: string | undefined, saving: Parameters<typeof replaceText>[3]) {
    const { root } = parseJsonDocument(text ?? '', path)
    this.path = path
    this.place = place
    this.#text = text
    this.#before = isObject(root) ? root : {}
    this.#saving = saving
    this.root = JSON.parse(JSON.stringify(this.#before))
  }

  async read(listed: Listed): Promise<JsonObject> {
    const settings = valueAt(this.root, pathOf(listed)) ?? {}
    if (isObject(settings)) return settings
    const problem = t`the settings of ${listed.name} are not a map of keys`
    throw new Fault('invalid-config', problem, t`correct them by hand in ${this.path}, or remove the server`)
  }

  async put(listed: Listed, settings: JsonObject): Promise<void> {
    setOwn(this.#listOf(listed), pathOf(listed).at(-1)!, settings)
  }

  add(name: string, settings: JsonObject): void {
    const servers = (this.root[SERVERS_KEY] ??= {})
    if (!isObject(servers))
      throw new Fault('invalid-config', t`${SERVERS_KEY} in ${this.path} is not a map`, t`add the server by hand`)
    if (Object.hasOwn(servers, name)) throw nameTaken(name)
    setOwn(servers, name, settings)
  }

  async remove(listed: Listed): Promise<void> {
    const [list, key] = [this.#listOf(listed), pathOf(listed).at(-1)!]
    if (Array.isArray(list)) list.splice(Number(key), 1)
    else Reflect.deleteProperty(list as JsonObject, key)
  }

  async rename(listed: Listed, name: string): Promise<void> {
    const { serverName: _own, name: _alias, ...settings } = await this.read(listed)
    const [list, from] = [this.#listOf(listed) as JsonObject, String(pathOf(listed).at(-1))]
    await this.remove(listed)
    this.add(name, settings)
    this.#renames.set(list, { from, to: name })
  }

  render(): string {
    return rewriteJson(this.#text ?? '', this.#before, this.root, this.#renames)
  }

  save(): Promise<string | undefined> {
    return replaceText(this.path, this.#text, this.render(), this.#saving)
  }

  #listOf(listed: Listed): Json | undefined {
    return valueAt(this.root, pathOf(listed).slice(0, -1))
  }
}

export function nameTaken(name: string): Fault {
  const fix = t`choose another name, or remove or migrate that one`
  return new Fault('name-conflict', t`there is already a server called ${excerpt(name, 64)}`, fix)
}
