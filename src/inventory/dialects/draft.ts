// One server of another client, while its keys are being turned into ours.
import { Fault } from '../../fault/fault.ts'
import { t, type Text } from '../../language/text.ts'
import { isObject, type Json, type JsonObject } from '../../platform/json/json.ts'
import { mapTexts, type TextChange } from '../../settings/texts.ts'
import type { KeyPath } from './document.ts'

export class Draft {
  /** Where it stands in its file. */
  readonly path: KeyPath
  /** What the other client calls it. */
  label: string
  /** The folder of the project that it belongs to, if it belongs to one. */
  project: string | undefined
  settings: JsonObject
  /** What the other client does without being told. A row's own defaults win over these. */
  readonly implied: JsonObject = {}
  readonly notes: Text[] = []
  /** Why it must not be used. */
  refusal: Fault | undefined
  /** It is a part of the other client, so its refusal is nobody's mistake. */
  isBuiltIn = false

  constructor(path: KeyPath, written: Json, project: string | undefined) {
    this.path = path
    this.project = project
    this.settings = isObject(written) ? structuredClone(written) : {}
    const { name } = this.settings
    const key = path.at(-1)!
    this.label = typeof key === 'string' ? key : typeof name === 'string' || typeof name === 'number' ? `${name}` : ''
    if (!isObject(written)) this.refuse(t`the settings are not a map of keys`, t`give command or url`)
  }

  /** The `oauth` group, which is added if there is none. */
  get oauth(): JsonObject {
    this.settings.oauth ??= {}
    return isObject(this.settings.oauth) ? this.settings.oauth : {}
  }

  /** Removes a key, and returns its value. */
  take(key: string): Exclude<Json, null> | undefined {
    const value = this.settings[key]
    delete this.settings[key]
    return value ?? undefined
  }

  /** Each key of `names` is the other client's, and its value is ours. */
  rename(names: Record<string, string>): void {
    for (const [theirs, ours] of Object.entries(names)) {
      const value = this.take(theirs)
      if (value === undefined) continue
      const present = this.settings[ours]
      this.settings[ours] = isObject(present) && isObject(value) ? { ...present, ...value } : value
    }
  }

  /** A list of names. Anything else is refused, since the list may be what confines the server. */
  namesIn(key: string, value: Json | undefined): string[] | undefined {
    if (value === undefined || value === null) return undefined
    if (Array.isArray(value) && value.every(item => typeof item === 'string')) return value
    this.refuse(t`${key} is not valid`, t`${key} must be a list of names`)
    return undefined
  }

  addTools(list: 'excludeTools' | 'askTools', tools: readonly string[] = []): void {
    if (tools.length > 0) this.settings[list] = [...new Set([this.settings[list] ?? [], tools].flat())]
  }

  /** For rules that may concern it, and that we cannot follow in full. */
  askAlways(reason: Text): void {
    this.settings.toolApproval = 'always'
    this.take('allowTools')
    this.note(t`each of its tools asks first, because ${reason}`)
  }

  note(text: Text): void {
    if (!this.notes.some(note => String(note) === text.english)) this.notes.push(text)
  }

  changeText(change: TextChange): void {
    this.settings = mapTexts(this.settings, change)
  }

  replaceText(pattern: RegExp, replace: (match: string, ...groups: string[]) => string): void {
    this.changeText(text => text.replace(pattern, replace))
  }

  /** `reason` is for a switch that is not in the server's own entry. */
  switchOff(reason?: Text): void {
    this.settings.disabled = true
    if (reason) this.note(reason)
  }

  refuse(message: Text, fix: Text): void {
    this.refusal ??= new Fault('invalid-config', message, fix)
  }

  refuseAsBuiltIn(): void {
    this.isBuiltIn = true
    this.refuse(t`this server is built into the other client, or into an extension of it`, t`leave it out`)
  }
}
