// A server's request for input: a link to open, a form, or a plain yes or no.
import type { ElicitResult } from '@modelcontextprotocol/client'
import { unsafeUrlReason } from '../../connection/net/address.ts'
import { paragraphs, t } from '../../language/text.ts'
import type { UserPrompter } from '../../platform/host.ts'
import { isObject, type JsonObject, stringOr, stringsIn, valueAt } from '../../platform/json/json.ts'
import { Dialogue } from './dialogue.ts'
import { FormField, shortened } from './field.ts'
import { Form } from './form.ts'

const MAX_FIELDS = 50
const CONTINUE = t`Continue`

export interface Asker {
  readonly server: string
  readonly serverUrl: string | undefined
  readonly prompter: UserPrompter
  readonly signal: AbortSignal
  /** The user has accepted this link before, but the server still asks. */
  readonly isRepeated?: boolean
}

/** @see https://modelcontextprotocol.io/specification/2025-11-25/client/elicitation#safe-url-handling */
async function askToOpen(dialogue: Dialogue, address: string, { serverUrl, isRepeated }: Asker): Promise<ElicitResult> {
  const unsafe = unsafeUrlReason(address, serverUrl)
  if (unsafe) return dialogue.cannotAnswer(t`Its link is not offered, because ${unsafe}:\n${shortened(address, 2000)}`)
  const { host, href } = new URL(address)
  const steps = t`If you trust this address, open the link and finish there. Then choose ${CONTINUE}.\n${href}`
  return dialogue.confirm({
    title: dialogue.title,
    problem: isRepeated ? t`The server says that this is not finished yet.` : undefined,
    text: paragraphs(dialogue.message, steps),
    link: { label: t`Open ${host}`, url: href },
    options: [CONTINUE],
  })
}

export async function elicit(asker: Asker, params: JsonObject): Promise<ElicitResult> {
  const dialogue = new Dialogue(asker.server, stringOr(params.message, ''), asker.prompter, asker.signal)
  if (params.mode === 'url') return askToOpen(dialogue, stringOr(params.url, ''), asker)
  const { properties, required, numberChoices }: JsonObject = isObject(params.requestedSchema)
    ? params.requestedSchema
    : {}
  const schemas = Object.entries(isObject(properties) ? properties : {})
  if (schemas.length > MAX_FIELDS)
    return dialogue.cannotAnswer(t`Its form has more than ${MAX_FIELDS} fields, so it is not shown.`)
  if (schemas.length === 0) {
    const { action } = await dialogue.confirm({ title: dialogue.title, text: dialogue.message, options: [CONTINUE] })
    return action === 'accept' ? { action, content: {} } : { action }
  }
  const needed = stringsIn(required)
  const fields = schemas.map(([name, schema]) => {
    const oneOf = valueAt(numberChoices, [name])
    return new FormField(
      name,
      { ...(isObject(schema) && schema), ...(Array.isArray(oneOf) && { oneOf }) },
      needed.includes(name),
    )
  })
  return new Form(dialogue, fields).fillIn()
}
