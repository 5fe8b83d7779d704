// prompts and prompt.
import { readPages } from '../catalog/pages.ts'
import { blockText } from '../calls/results/result.ts'
import { RpcError, TextError } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { t, type Text } from '../language/text.ts'
import { isObject, type Json, type JsonObject, stringOr } from '../platform/json/json.ts'
import { count } from '../platform/plural.ts'
import type { Caller } from '../calls/caller.ts'
import type { Server } from '../servers/server.ts'
import { findActiveServer } from '../servers/servers.ts'
import { type CommandContext, type Report, splitPair } from './command.ts'

const MAX_PROMPTS = 20_000

function declaredArguments(listed: JsonObject): { name: string; required: boolean }[] {
  const declared = [listed.arguments ?? []].flat().filter(isObject)
  return declared.map(({ name, required }) => ({ name: stringOr(name, ''), required: Boolean(required) }))
}

function signature(listed: JsonObject): string {
  const words = declaredArguments(listed).map(({ name, required }) => (required ? `${name}=…` : `[${name}=…]`))
  return excerpt([stringOr(listed.name, ''), ...words].join(' '))
}

async function listPrompts(server: Server, caller: Caller): Promise<{ found: JsonObject[]; stopped?: Text }> {
  let found: JsonObject[] = []
  const stopped = await readPages(
    'prompts',
    params => server.request('prompts/list', params, caller),
    async items => {
      found = found.concat(items.filter(isObject))
      return found.length >= MAX_PROMPTS ? t`listing stopped at ${found.length} prompts` : undefined
    },
  )
  return { found, stopped }
}

export async function prompts(context: CommandContext, name: string): Promise<Report> {
  const { found, stopped } = await listPrompts(findActiveServer(context.servers, name), context)
  const lines = found.map(listed => `  ${signature(listed)}: ${excerpt(stringOr(listed.description, ''), 100)}`)
  return {
    ok: true,
    lines: [t`${name} has ${count(found.length, 'prompt')}${stopped ? t` (${stopped})` : ''}`, ...lines],
    json: { prompts: found },
  }
}

function readPairs(words: readonly string[]): Record<string, string> {
  const stray = words.findIndex(word => word.indexOf('=') < 1)
  if (stray < 1) return Object.fromEntries(words.map(splitPair))
  const [key, start] = splitPair(words[stray - 1]!)
  const rest = words.slice(stray)
  const end = rest.findIndex(word => word.indexOf('=') > 0)
  const value = [start, ...rest.slice(0, end === -1 ? undefined : end)].join(' ').replaceAll('"', '\\"')
  throw new TextError(
    t`The value of ${excerpt(key, 64)} has a space, so put it in quotes: ${excerpt(key, 64)}="${value}"`,
  )
}

/** A server would ignore a mistyped argument, and answer a missing one with a bare error code. */
function checkArguments(listed: JsonObject, given: Record<string, string>): void {
  const declared = declaredArguments(listed)
  const unknown = listed.arguments && Object.keys(given).find(key => !declared.some(({ name }) => name === key))
  const missing = declared.find(({ name, required }) => required && !Object.hasOwn(given, name))?.name
  const problem = unknown ? t`has no argument ${excerpt(unknown, 64)}` : missing && t`needs ${excerpt(missing, 64)}`
  if (problem) throw new TextError(t`The prompt ${problem}. It is used as: ${signature(listed)}`)
}

/** The content of all the messages, as that of one. If some are the assistant's, each says whose it is. */
export function promptBlocks(messages: readonly JsonObject[]): Json[] {
  const isDialogue = messages.some(({ role }) => role === 'assistant')
  const text = (words: string): Json => ({ type: 'text', text: words })
  return messages.flatMap(({ role, content }, at) => {
    const blocks = [content ?? []].flat()
    const speaker = role === 'assistant' ? 'Assistant:' : 'User:'
    const [first, ...others] = blocks
    const startsWithText = isObject(first) && first.type === 'text'
    const named = startsWithText ? [text(`${speaker} ${blockText(first)}`), ...others] : [text(speaker), ...blocks]
    return [...(at > 0 ? [text('')] : []), ...(isDialogue ? named : blocks)]
  })
}

/** The report's lines are the prompt's text and nothing else. */
export async function prompt(
  context: CommandContext,
  name: string,
  promptName: string,
  pairs: readonly string[],
): Promise<Report> {
  const server = findActiveServer(context.servers, name)
  const given = readPairs(pairs)
  // A prompt that is not listed, or whose server refuses to list, is left for the server to judge.
  const all = await listPrompts(server, context).catch((error: unknown) => {
    if (!(error instanceof RpcError)) throw error
  })
  const listed = all?.found.find(each => each.name === promptName)
  if (listed) checkArguments(listed, given)
  const result = await server.request('prompts/get', { name: promptName, arguments: given }, context)
  const messages = [result.messages ?? []].flat().filter(isObject)
  return { ok: true, lines: [promptBlocks(messages).map(blockText).join('\n')], json: { messages } }
}
