// call: runs one tool from a terminal.
import { withSavedFiles } from '../calls/results/result-files.ts'
import { resultText } from '../calls/results/result.ts'
import { type CommandContext, type Report, splitPair, UsageError } from '../commands/command.ts'
import { CallRecord } from '../connection/log/call-record.ts'
import { ServerLog } from '../connection/log/server-log.ts'
import { excerpt } from '../fault/redact.ts'
import { t } from '../language/text.ts'
import { isExactNumber, parseToSend } from '../platform/json/json-text.ts'
import { isObject, type JsonObject } from '../platform/json/json.ts'
import { explainTool } from '../servers/status/missing-tool.ts'
import { findActiveServer } from '../servers/servers.ts'
import { readInput } from './input.ts'

const MAX_INPUT_BYTES = 32 << 20

/** A value of `k=v` is text here. The call turns it into a number, a list and so on where the tool's schema wants that. */
async function argumentsFrom(context: CommandContext, words: readonly string[]): Promise<JsonObject> {
  const [first = ''] = words
  if (words.length === 1 && (first === '-' || /^\s*[{[]/.test(first) || !first.includes('='))) {
    const args = parseToSend(first === '-' ? await readInput(context, MAX_INPUT_BYTES) : first)
    if (isObject(args) && !isExactNumber(args)) return args
    throw new UsageError(
      t`the arguments must be k=v words such as text=hi, a JSON object, or - to read that from the input`,
    )
  }
  const args = new Map<string, string>()
  for (const [key, value] of words.map(splitPair)) {
    if (args.has(key))
      throw new UsageError(t`${excerpt(key, 40)} is given twice; write a list as JSON, as in 'k=["a","b"]'`)
    args.set(key, value)
  }
  return Object.fromEntries(args)
}

export async function callCommand(
  context: CommandContext,
  name: string,
  tool: string,
  words: readonly string[],
): Promise<Report> {
  const args = await argumentsFrom(context, words)
  const server = findActiveServer(context.servers, name)
  await server.connect(context.signal)
  const raw = [...server.snapshot.exposed.tools.values()].find(({ publicName }) => publicName === tool)?.name ?? tool
  if (!server.snapshot.fault && !server.snapshot.exposed.tools.has(raw)) {
    throw new Error(explainTool([server.snapshot], tool)[0]!.message)
  }
  const record = new CallRecord(ServerLog.of(context.host.home, server.snapshot.spec!), raw)
  const checkTool = (): void => void (record.permit = 'terminal')
  const result = await record.of(server.callTool(raw, args, { ...context, checkTool }), context.signal)
  const value = { ...result, content: await withSavedFiles(context.host.home, result.content) }
  return { ok: true, lines: [resultText(value, parts => parts)], json: value }
}
