// A server's request for input: a link to open, a form, or a plain yes or no.
import type { ElicitResult } from '@modelcontextprotocol/client'
import { unsafeUrlReason } from '../../connection/net/address.ts'
import type { UserPrompter } from '../../platform/host.ts'
import { isObject, type JsonObject, stringOr, stringsIn } from '../../platform/json/json.ts'
import { paragraphs } from '../../platform/question.ts'
import { Dialogue } from './dialogue.ts'
import { FormField, shortened } from './field.ts'
import { Form } from './form.ts'

const MAX_FIELDS = 50
const CONTINUE = 'Continue'

export interface Asker {
  readonly server: string
  readonly serverUrl: string | undefined
  readonly prompter: UserPrompter
  readonly signal: AbortSignal
}

/** @see https://modelcontextprotocol.io/specification/2025-11-25/client/elicitation#safe-url-handling */
async function askToOpen(dialogue: Dialogue, address: string, serverUrl: string | undefined): Promise<ElicitResult> {
  const unsafe = unsafeUrlReason(address, serverUrl)
  if (unsafe) return dialogue.cannotAnswer(`Its link is not offered, because ${unsafe}:\n${shortened(address, 2000)}`)
  const { host, href } = new URL(address)
  const steps = `If you trust this address, open the link and finish there. Then choose ${CONTINUE}.\n${href}`
  const choice = await dialogue.choose({
    title: dialogue.title,
    text: paragraphs(dialogue.message, steps),
    link: { label: `Open ${host}`, url: href },
    options: [CONTINUE],
  })
  return typeof choice === 'object' ? choice : { action: 'accept' }
}

export async function elicit(
  { server, serverUrl, prompter, signal }: Asker,
  params: JsonObject,
): Promise<ElicitResult> {
  const dialogue = new Dialogue(server, stringOr(params.message, ''), prompter, signal)
  if (params.mode === 'url') return askToOpen(dialogue, stringOr(params.url, ''), serverUrl)
  const { properties, required }: JsonObject = isObject(params.requestedSchema) ? params.requestedSchema : {}
  const schemas = Object.entries(isObject(properties) ? properties : {})
  if (schemas.length > MAX_FIELDS)
    return dialogue.cannotAnswer(`Its form has more than ${MAX_FIELDS} fields, so it is not shown.`)
  if (schemas.length === 0) {
    const choice = await dialogue.choose({ title: dialogue.title, text: dialogue.message, options: [CONTINUE] })
    return typeof choice === 'object' ? choice : { action: 'accept', content: {} }
  }
  const needed = stringsIn(required)
  const fields = schemas.map(
    ([name, schema]) => new FormField(name, isObject(schema) ? schema : {}, needed.includes(name)),
  )
  return new Form(dialogue, fields).fillIn()
}
