// A server's request for input, put to the user one field at a time.
import { Validator } from '@cfworker/json-schema'
import type { ElicitResult } from '@modelcontextprotocol/client'
import { excerpt } from '../fault/redact.ts'
import { unsafeUrlReason } from '../net/address.ts'
import type { Answer, UserPrompter, Question } from '../platform/host.ts'
import { isObject, type Json, type JsonObject, stringOr, stringsIn } from '../platform/json.ts'

const MAX_FIELDS = 50
const CONTINUE = 'Continue'
const DECLINE = 'Decline'
const SKIP = 'Skip this one'
/** A server's `pattern` is left out: it could take for ever to match. */
const CHECKED = ['type', 'minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems', 'format']
const FORMATS = ['email', 'uri', 'date', 'date-time']

/** Ends the form early. */
type Refusal = { action: 'decline' | 'cancel' }

export interface Asker {
  readonly server: string
  readonly serverUrl: string | undefined
  readonly prompter: UserPrompter
  readonly signal: AbortSignal
}

/** The values that a field offers, by the label that the user sees. */
function choicesOf(field: JsonObject): Map<string, Json> {
  if (field.type === 'boolean')
    return new Map([
      ['Yes', true],
      ['No', false],
    ])
  const source = isObject(field.items) ? field.items : field
  const titled = [source.oneOf ?? source.anyOf ?? []]
    .flat()
    .filter(isObject)
    .map(option => [option.title, option.const] as const)
  const plain = stringsIn(source.enum).map((value, at) => [stringsIn(source.enumNames)[at], value] as const)
  const choices = new Map<string, Json>()
  for (const [title, value] of [...titled, ...plain]) {
    const label = excerpt(stringOr(title, stringOr(value, '')), 100) || '(empty)'
    const taken = choices.has(label) || label === DECLINE || label === SKIP
    choices.set(taken ? `${label} (${choices.size + 1})` : label, value ?? null)
  }
  return choices
}

/** The value that an answer stands for, or what is wrong with it. */
export function readAnswer(field: JsonObject, { selected, typed }: Answer): { value: Json } | { problem: string } {
  const choices = choicesOf(field)
  const words = [...selected, ...(typed === undefined ? [] : field.type === 'array' ? typed.split(',') : [typed])]
  const values = words.map(word => {
    if (choices.size === 0 && field.type === 'array') return word.trim()
    if (choices.size === 0) return field.type === 'string' ? word : word.trim() ? Number(word) : undefined
    const wanted = word.trim().toLowerCase()
    return (
      choices.get(word) ??
      [...choices].find(choice => choice.some(form => String(form as string).toLowerCase() === wanted))?.[1]
    )
  })
  if (choices.size > 0 && values.includes(undefined)) return { problem: 'Choose from the list.' }
  const value = field.type === 'array' ? (values as Json[]) : values[0]
  if (value === undefined) return { problem: 'An answer is needed.' }
  if (typeof value === 'number' && !Number.isFinite(value)) return { problem: 'That is not a number.' }
  const schema = Object.entries(field).filter(
    ([key, rule]) => CHECKED.includes(key) && (key !== 'format' || FORMATS.includes(rule as string)),
  )
  const [error] = new Validator(Object.fromEntries(schema)).validate(value).errors
  return error ? { problem: error.error } : { value }
}

async function put({ prompter, signal }: Asker, question: Question): Promise<Answer | Refusal> {
  const answer = await prompter.ask({ ...question, options: [...(question.options ?? []), DECLINE] }, signal)
  if (answer === 'dismissed') return { action: 'cancel' }
  return answer === 'absent' || answer.selected.includes(DECLINE) ? { action: 'decline' } : answer
}

async function askField(
  asker: Asker,
  intro: Question,
  name: string,
  field: JsonObject,
  required: boolean,
): Promise<{ value?: Json } | Refusal> {
  const choices = choicesOf(field)
  const keep =
    field.default === undefined ? undefined : `Keep the default: ${excerpt(JSON.stringify(field.default), 80)}`
  const about = [stringOr(field.title, name), stringOr(field.description, '')].filter(Boolean).join(': ')
  const options = [...choices.keys(), ...(keep ? [keep] : required ? [] : [SKIP])]
  for (let problem = ''; ;) {
    const text = [intro.text, excerpt(about, 1000), problem].filter(Boolean).join('\n\n')
    const answer = await put(asker, { title: intro.title, text, options, multiple: field.type === 'array' })
    if ('action' in answer) return answer
    const silent = answer.selected.length === 0 && answer.typed === undefined
    if (keep && (silent || answer.selected.includes(keep))) return { value: field.default }
    if (!required && (silent || answer.selected.includes(SKIP))) return {}
    const read = readAnswer(field, answer)
    if ('value' in read) return read
    problem = `That answer does not fit. ${read.problem}`
  }
}

async function confirm(asker: Asker, question: Question): Promise<ElicitResult> {
  const answer = await put(asker, { ...question, options: [CONTINUE] })
  return 'action' in answer ? answer : { action: answer.selected.includes(CONTINUE) ? 'accept' : 'cancel' }
}

export async function elicit(asker: Asker, params: JsonObject): Promise<ElicitResult> {
  const title = `The MCP server ${asker.server} asks`
  const text = excerpt(stringOr(params.message, ''), 2000)
  if (params.mode === 'url') {
    const address = stringOr(params.url, '')
    if (unsafeUrlReason(address, asker.serverUrl)) return { action: 'decline' }
    const { host, href } = new URL(address)
    const steps = `${text}\n\nIf you trust the link, open it and finish there. Then choose ${CONTINUE}.`
    return confirm(asker, { title, text: steps, link: { label: `Open ${host}`, url: href } })
  }
  const { properties, required }: JsonObject = isObject(params.requestedSchema) ? params.requestedSchema : {}
  const fields = Object.entries(isObject(properties) ? properties : {})
  if (fields.length > MAX_FIELDS) return { action: 'decline' }
  if (fields.length === 0) {
    const result = await confirm(asker, { title, text })
    return result.action === 'accept' ? { ...result, content: {} } : result
  }
  const content: [string, Json][] = []
  for (const [at, [name, field]] of fields.entries()) {
    const intro = { title: fields.length > 1 ? `${title} (${at + 1} of ${fields.length})` : title, text }
    const answer = await askField(asker, intro, name, isObject(field) ? field : {}, stringsIn(required).includes(name))
    if ('action' in answer) return answer
    if (answer.value !== undefined) content.push([name, answer.value])
  }
  return { action: 'accept', content: Object.fromEntries(content) as ElicitResult['content'] }
}
