// One field of a server's form: how it is described to the user, and what value an answer stands for.
// @see https://modelcontextprotocol.io/specification/2025-11-25/client/elicitation#requested-schema
import { CfWorkerJsonSchemaValidator } from '@modelcontextprotocol/client/validators/cf-worker'
import { printable } from '../../fault/redact.ts'
import type { Answer } from '../../platform/host.ts'
import { isObject, type Json, type JsonObject, stringOr, stringsIn } from '../../platform/json/json.ts'

/** The options that we add to a field's own. */
export const CONTROLS = { skip: 'Skip this one', none: 'None of these', back: 'Back', decline: 'Decline' } as const
export const KEEP = 'Keep '

const FORMATS: Record<string, string> = {
  email: 'an email address',
  uri: 'a URL such as https://example.com',
  date: 'a date such as 2030-12-31',
  'date-time': 'a date and time such as 2030-12-31T09:30:00Z',
}
/** A server's `pattern` is left out: it could take for ever to match. */
const CHECKED = ['type', 'minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems', 'format']
const BOOLEANS = new Map(Object.entries({ y: true, n: false, 是: true, 否: false }))
const DECIMAL = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i

/** A server's text as it was written, up to a length. Unlike `excerpt`, it keeps lines and the queries of URLs. */
export function shortened(text: string, length: number): string {
  return text.length > length ? `${printable(text.slice(0, length))}…` : printable(text)
}

const oneLine = (text: string): string => shortened(text, 100).replace(/\s+/g, ' ').trim()

function range(least: Json | undefined, most: Json | undefined): string | undefined {
  const [from, to] = [least, most].map(limit => (typeof limit === 'number' ? limit : undefined))
  if (from === undefined) return to === undefined ? undefined : `at most ${to}`
  return to === undefined ? `at least ${from}` : `${from} to ${to}`
}

/** The values that a field offers, by the label that the user sees. */
function choicesOf(schema: JsonObject): Map<string, Json> {
  if (schema.type === 'boolean') return new Map(Object.entries({ Yes: true, No: false }))
  const source = isObject(schema.items) ? schema.items : schema
  const choices = new Map<string, Json>()
  for (const { title, const: value = null } of [source.oneOf ?? source.anyOf ?? []].flat().filter(isObject)) {
    const text = oneLine(stringOr(title, stringOr(value, ''))) || '(empty)'
    let label = text.startsWith(KEEP) || Object.values<string>(CONTROLS).includes(text) ? `"${text}"` : text
    while (choices.has(label)) label += ` (${choices.size + 1})`
    choices.set(label, value)
  }
  return choices
}

const significantDigits = (decimal: string): string =>
  decimal
    .replace(/e.*|\D/gi, '')
    .replace(/^0+/, '')
    .replace(/(?<!0)0+$/, '')

export type Reading = { value: Json } | { problem: string }

function readNumber(typed: string): Reading {
  // A Chinese keyboard gives full-width digits.
  const decimal = typed.normalize('NFKC').trim()
  if (!DECIMAL.test(decimal)) return { problem: 'That is not a number.' }
  const value = Number(decimal)
  const isExact = Number.isFinite(value) && significantDigits(String(value)) === significantDigits(decimal)
  return isExact ? { value } : { problem: 'That number has more digits than can be sent exactly.' }
}

/** `schema` is as `normalizeElicitation` leaves it. */
export class FormField {
  readonly name: string
  readonly required: boolean
  readonly choices: ReadonlyMap<string, Json>
  readonly #labels: ReadonlyMap<Json, string>
  readonly #schema: JsonObject

  constructor(name: string, schema: JsonObject, required: boolean) {
    this.name = name
    this.required = required
    this.choices = choicesOf(schema)
    this.#labels = new Map([...this.choices].map(([label, value]) => [value, label]))
    this.#schema = schema
  }

  get title(): string {
    return oneLine(stringOr(this.#schema.title, '')) || oneLine(this.name)
  }

  get isList(): boolean {
    return this.#schema.type === 'array'
  }

  get default(): Json | undefined {
    return this.#schema.default
  }

  get prompt(): string {
    const limits = this.#limits()
    const label = limits ? `${this.title} (${limits})` : this.title
    return [label, shortened(stringOr(this.#schema.description, ''), 1000)].filter(Boolean).join(': ')
  }

  /** A value in the words that the user chose it by. */
  show(value: Json): string {
    if (Array.isArray(value)) return value.map(item => this.show(item)).join(', ') || '(none)'
    return this.#labels.get(value) ?? (typeof value === 'string' ? value || '(empty)' : JSON.stringify(value))
  }

  /** `selected` holds only the field's own choices. `kept` are items of a list that the answer adds to. */
  read({ selected, typed }: Answer, kept?: Json): Reading {
    const words = [...selected, ...this.#wordsOf(typed)]
    const values = this.choices.size > 0 ? words.map(word => this.#choice(word)) : words
    if (values.includes(undefined)) return { problem: 'Choose from the list.' }
    if (this.isList) return this.check([...new Set([...stringsIn(kept), ...stringsIn(values as Json[])])])
    const [value] = values
    if (value === undefined) return { problem: 'An answer is needed.' }
    const isNumeric = this.#schema.type === 'number' || this.#schema.type === 'integer'
    const reading = isNumeric ? readNumber(value as string) : { value }
    return 'value' in reading ? this.check(reading.value) : reading
  }

  check(value: Json): Reading {
    const rules = Object.entries(this.#schema).filter(([keyword]) => CHECKED.includes(keyword))
    if (new CfWorkerJsonSchemaValidator().getValidator(Object.fromEntries(rules))(value).valid) return { value }
    return { problem: `It must be ${this.#limits() ?? 'a whole number'}.` }
  }

  /** What an answer must be, if there is more to say than its type. */
  #limits(): string | undefined {
    const { type, format, minimum, maximum, minLength, maxLength, minItems, maxItems } = this.#schema
    const [size, length, items] = [range(minimum, maximum), range(minLength, maxLength), range(minItems, maxItems)]
    const limits = [
      size && `${type === 'integer' ? 'a whole number' : 'a number'}, ${size}`,
      FORMATS[stringOr(format, '')],
      length && `${length} characters`,
      items && `${items} items`,
      this.isList && this.choices.size === 0 && 'separated by commas',
    ]
    return limits.filter(Boolean).join(', ') || undefined
  }

  #wordsOf(typed: string | undefined): string[] {
    if (typed === undefined) return []
    if (!this.isList || this.#choice(typed) !== undefined) return [typed]
    return typed.split(/[,，、]/).flatMap(word => word.trim() || [])
  }

  /** By its label, else by its value, else by either in another letter case. */
  #choice(word: string): Json | undefined {
    const folded = word.toLowerCase()
    if (this.#schema.type === 'boolean' && BOOLEANS.has(folded)) return BOOLEANS.get(folded)
    const isMeant = (form: Json): boolean => String(form as string).toLowerCase() === folded
    return (
      this.choices.get(word) ??
      [...this.choices.values()].find(value => value === word) ??
      [...this.choices].find(choice => choice.some(isMeant))?.[1]
    )
  }
}
