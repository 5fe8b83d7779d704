// prompts and prompt.
import { readPages } from '../catalog/list.ts'
import { blockText } from '../catalog/result.ts'
import { excerpt } from '../fault/redact.ts'
import { isObject, type JsonObject, stringOr } from '../platform/json.ts'
import { count } from '../platform/words.ts'
import { findActiveServer } from '../supervisor/servers.ts'
import { type Report, type CommandContext, UsageError } from './command.ts'

const MAX_PROMPTS = 20_000

function signature({ name, arguments: args }: JsonObject): string {
  const words = [args ?? []]
    .flat()
    .filter(isObject)
    .map(arg => (arg.required ? `${stringOr(arg.name, '')}=…` : `[${stringOr(arg.name, '')}=…]`))
  return excerpt([stringOr(name, ''), ...words].join(' '))
}

export async function prompts(context: CommandContext, name: string): Promise<Report> {
  const server = findActiveServer(context.servers, name)
  let found: JsonObject[] = []
  const stopped = await readPages(
    'prompts',
    params => server.request('prompts/list', params, context),
    async items => {
      found = found.concat(items.filter(isObject))
      return found.length >= MAX_PROMPTS ? `listing stopped at ${found.length} prompts` : undefined
    },
  )
  const lines = found.map(listed => `  ${signature(listed)}: ${excerpt(stringOr(listed.description, ''), 100)}`)
  return {
    ok: true,
    lines: [`${name} has ${count(found.length, 'prompt')}${stopped ? ` (${stopped})` : ''}`, ...lines],
    json: { prompts: found },
  }
}

export function splitPair(pair: string): [key: string, value: string] {
  const at = pair.indexOf('=')
  if (at < 1) throw new UsageError(`"${excerpt(pair, 40)}" is not of the form key=value`)
  return [pair.slice(0, at), pair.slice(at + 1)]
}

/** The report's lines are the prompt's text and nothing else. */
export async function prompt(
  context: CommandContext,
  name: string,
  promptName: string,
  pairs: readonly string[],
): Promise<Report> {
  const params = { name: promptName, arguments: Object.fromEntries(pairs.map(splitPair)) }
  const result = await findActiveServer(context.servers, name).request('prompts/get', params, context)
  const messages = [result.messages ?? []].flat().filter(isObject)
  const dialogue = messages.some(({ role }) => role === 'assistant')
  const texts = messages.map(({ role, content }) => {
    const text = [content ?? []].flat().map(blockText).join('\n')
    return dialogue ? `${role === 'assistant' ? 'Assistant' : 'User'}: ${text}` : text
  })
  return { ok: true, lines: [texts.join('\n\n')], json: { messages } }
}
