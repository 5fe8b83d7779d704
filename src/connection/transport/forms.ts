// Rewrites a server's elicitation request in the narrow shape that the spec allows, since the SDK refuses any other.
// Servers often send the JSON Schema of a class as it is, with optional fields, references and unknown formats.
import { TextError } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { t } from '../../language/text.ts'
import { isObject, type Json, type JsonObject, stringOr, stringsIn } from '../../platform/json/json.ts'

/** In characters, with references expanded. Each field and each choice counts as `ITEM_SIZE` more. */
const MAX_QUESTION_SIZE = 262_144
const ITEM_SIZE = 16
const MAX_NESTING = 8
const FORMATS: readonly unknown[] = ['email', 'uri', 'date', 'date-time']

/** A schema's keywords, looked up through the references and wrappers around it. */
type Keywords = (name: string) => Json | undefined
type FieldDraft = Record<string, Json | undefined>

interface Choice {
  readonly value: Json
  readonly title: Json | undefined
}

function withoutUndefined(draft: FieldDraft): JsonObject {
  return Object.fromEntries(Object.entries(draft).filter((entry): entry is [string, Json] => entry[1] !== undefined))
}

function numbers(keywords: Keywords, ...names: string[]): FieldDraft {
  return Object.fromEntries(names.filter(name => Number.isFinite(keywords(name))).map(name => [name, keywords(name)]))
}

class QuestionReader {
  readonly #root: JsonObject
  #size = 0

  constructor(root: JsonObject) {
    this.#root = root
  }

  text(value: Json | undefined): string | undefined {
    if (typeof value !== 'string') return undefined
    this.#count(value.length)
    return value
  }

  form(): JsonObject {
    const keywords = this.#resolve(this.#root)
    const properties = keywords('properties')
    const required = new Set(this.#list(keywords('required')))
    const fields = Object.entries(isObject(properties) ? properties : {}).flatMap(([name, schema]) => {
      this.#count(ITEM_SIZE + name.length)
      const field = this.#field(this.#resolve(schema))
      if (!field && required.has(name)) throw new TextError(t`a form cannot hold its field "${excerpt(name, 64)}"`)
      return field ? [[name, withoutUndefined(field)] as const] : []
    })
    const names = fields.map(([name]) => name).filter(name => required.has(name))
    // The spec has choices only for strings, so the SDK removes those of a number from its field.
    const choices = fields.flatMap(([name, { type, oneOf }]) => (type !== 'string' && oneOf ? [[name, oneOf]] : []))
    const numberChoices = choices.length > 0 && { numberChoices: Object.fromEntries(choices) }
    return { type: 'object', properties: Object.fromEntries(fields), required: names, ...numberChoices }
  }

  #count(size: number): void {
    this.#size += size
    if (this.#size > MAX_QUESTION_SIZE) throw new TextError(t`it is larger than ${MAX_QUESTION_SIZE} characters`)
  }

  #list(value: Json | undefined): Json[] {
    const items = Array.isArray(value) ? value : []
    this.#count(items.length * ITEM_SIZE)
    return items
  }

  /** The alternatives of a union, without `null`. */
  #alternatives(union: Json | undefined): JsonObject[] {
    return this.#list(union)
      .filter(isObject)
      .filter(option => option.type !== 'null')
  }

  /** What a schema only wraps: the target of its `$ref`, or the first type of its union. */
  #inner({ $ref, allOf, anyOf, oneOf }: JsonObject): Json | undefined {
    const [, section, name] = /^#\/(\$defs|definitions)\/(.+)$/.exec(this.text($ref) ?? '') ?? []
    const definitions = section && this.#root[section]
    if (name && isObject(definitions)) return definitions[name]
    const options = this.#alternatives(allOf ?? anyOf ?? oneOf)
    return options.find(option => !('const' in option))
  }

  #resolve(schema: Json | undefined): Keywords {
    const layers: JsonObject[] = []
    for (let layer = schema; isObject(layer) && layers.length < MAX_NESTING; layer = this.#inner(layer))
      layers.push(layer)
    // A union that was followed is used up, so only the innermost schema can list choices with one.
    return name => (/^(any|one)Of$/.test(name) ? layers.at(-1) : layers.find(layer => name in layer))?.[name]
  }

  #choices(keywords: Keywords): Choice[] {
    const titled = this.#alternatives(keywords('oneOf') ?? keywords('anyOf'))
    const titles = this.#list(keywords('enumNames'))
    const choices = [
      ...titled.map(option => ({ value: option.const ?? null, title: option.title })),
      ...this.#list(keywords('enum') ?? [keywords('const') ?? null]).map((value, at) => ({ value, title: titles[at] })),
    ]
    return choices.filter(({ value }) => typeof value !== 'object')
  }

  #titled(choices: Choice[]): JsonObject[] {
    return choices.flatMap(({ value, title }) => {
      const text = this.text(value)
      return text === undefined ? [] : { const: text, title: this.text(title) ?? text }
    })
  }

  /** @see https://modelcontextprotocol.io/specification/2025-11-25/client/elicitation#requested-schema */
  #field(keywords: Keywords): FieldDraft | undefined {
    const choices = this.#choices(keywords)
    const declared = [stringOr(keywords('type'), []), this.#list(keywords('type'))].flat()
    const type = declared.find(name => name !== 'null') ?? typeof (choices[0]?.value ?? '')
    const given = keywords('default')
    const field = { type, title: this.text(keywords('title')), description: this.text(keywords('description')) }
    switch (type) {
      case 'boolean':
        return { ...field, default: typeof given === 'boolean' ? given : undefined }
      case 'integer':
      case 'number': {
        const oneOf = choices.flatMap(({ value, title }) =>
          typeof value === 'number' ? { const: value, title: this.text(title) ?? String(value) } : [],
        )
        // Each of its choices has more digits than a form can send.
        if (choices.length > 0 && oneOf.length === 0) return undefined
        return { ...field, ...numbers(keywords, 'minimum', 'maximum', 'default'), ...(oneOf.length > 0 && { oneOf }) }
      }
      case 'string': {
        if (choices.length > 0) return { ...field, oneOf: this.#titled(choices), default: this.text(given) }
        const format = FORMATS.includes(keywords('format')) ? keywords('format') : undefined
        return { ...field, format, ...numbers(keywords, 'minLength', 'maxLength'), default: this.text(given) }
      }
      case 'array': {
        const items = this.#resolve(keywords('items'))
        if ((items('type') ?? 'string') !== 'string') return undefined
        return {
          ...field,
          ...numbers(keywords, 'minItems', 'maxItems'),
          items: { anyOf: this.#titled(this.#choices(items)) },
          default: Array.isArray(given) ? stringsIn(this.#list(given).map(item => this.text(item))) : undefined,
        }
      }
      default:
        return undefined
    }
  }
}

/**
 * The params of `elicitation/create`. An optional field that no form can hold, such as an object, is left out.
 * Throws if such a field is required, or if the question is too large.
 */
export function normalizeElicitation(params: Json | undefined): JsonObject {
  const { mode, message, url, elicitationId, requestedSchema }: JsonObject = isObject(params) ? params : {}
  const reader = new QuestionReader(isObject(requestedSchema) ? requestedSchema : {})
  const question = { mode: stringOr(mode, 'form'), message: reader.text(message) ?? '' }
  if (mode === 'url')
    return { ...question, url: reader.text(url) ?? '', elicitationId: reader.text(elicitationId) ?? '' }
  if (question.mode !== 'form') throw new TextError(t`its mode "${excerpt(question.mode, 64)}" is unknown`)
  return { ...question, requestedSchema: reader.form() }
}
