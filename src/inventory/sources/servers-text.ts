// The form of servers.json. It is stricter than another client's file, since we edit it and must lose nothing.
import { Fault } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { t, type Text } from '../../language/text.ts'
import { isObject, type JsonObject } from '../../platform/json/json.ts'
import { type Document, type KeyPath, parseJsonDocument } from '../dialects/document.ts'

export const SERVERS_KEY = 'mcpServers'

const FORM = t`write the file as { "${SERVERS_KEY}": { "NAME": { … } } }`

/** `servers` are by name. Throws a fault that names the line. */
export function parseServersText(path: string, text: string): { document: Document; servers: JsonObject } {
  const document = parseJsonDocument(text, path)
  const refuse = (key: KeyPath, problem: Text, fix = FORM): Fault => {
    const message = t`${path}, line ${document.lineOf(key)}: "${excerpt(String(key.at(-1)), 60)}" ${problem}`
    return new Fault('invalid-config', message, fix)
  }
  const root = document.root ?? {}
  if (!isObject(root)) throw new Fault('invalid-config', t`${path} does not hold a JSON object`, FORM)
  const [repeated] = document.repeatedKeys([])
  if (repeated) throw refuse(repeated, t`is set twice`, t`remove one of them`)
  const stray = Object.keys(root).find(key => key !== SERVERS_KEY && key !== '$schema')
  if (stray !== undefined) throw refuse([stray], t`is outside "${SERVERS_KEY}"`)
  const { [SERVERS_KEY]: servers = {} } = root
  if (!isObject(servers)) throw refuse([SERVERS_KEY], t`is not a map of names to servers`)
  return { document, servers }
}
