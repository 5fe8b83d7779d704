// The commands of dsh-mcp: the shared ones, and those that only make sense in a terminal.
import { parseArgs } from 'node:util'
import { resultText } from '../catalog/result.ts'
import { withSavedFiles } from '../catalog/result-files.ts'
import { isObject } from '../platform/json.ts'
import { parseToSend } from '../platform/json-text.ts'
import { explainTool } from '../status/missing-tool.ts'
import { findActiveServer } from '../supervisor/servers.ts'
import { type Invocation, parseInvocation, SHARED_COMMANDS, type Command } from '../commands/table.ts'
import { type Report, type CommandContext, UsageError } from '../commands/command.ts'
import { add, isUrl } from './add.ts'
import { migrate } from './migrate.ts'
import { remove, removeAll } from './remove.ts'

const dryRun = { 'dry-run': { type: 'boolean' } } as const
const set = { set: { type: 'string', multiple: true } } as const
const COMMON = {
  json: { type: 'boolean' },
  'dsh-profile': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const

async function call(context: CommandContext, name: string, tool: string, json = '{}'): Promise<Report> {
  const args = parseToSend(json)
  if (!isObject(args)) throw new UsageError(`the arguments must be a JSON object, such as '{"text":"hi"}'`)
  const server = findActiveServer(context.servers, name)
  await server.connect(context.signal)
  const raw = [...server.snapshot.exposed.tools.values()].find(({ publicName }) => publicName === tool)?.name ?? tool
  if (!server.snapshot.fault && !server.snapshot.exposed.tools.has(raw)) {
    throw new Error(explainTool([server.snapshot], tool)[0]!.message)
  }
  const result = await server.callTool(raw, args, context)
  const value = { ...result, content: await withSavedFiles(context.host.home, result.content) }
  return { ok: true, lines: [resultText(value)], json: value }
}

export const COMMANDS: Record<string, Command> = {
  ...SHARED_COMMANDS,
  call: {
    usage: 'NAME TOOL [JSON]',
    about: 'call one tool',
    run: (context, [name, tool, json]) => call(context, name, tool, json),
  },
  add: {
    usage: '[--set k=v] [--dry-run] NAME URL|CMD…',
    about: 'add a server; options go before CMD',
    flags: { ...set, ...dryRun },
    run: (context, words, flags) => add(context, words, (flags.set ?? []) as string[], flags['dry-run'] === true),
  },
  remove: {
    usage: '[NAME] [--all] [--dry-run]',
    about: 'remove a server, or all of them',
    flags: { ...dryRun, all: { type: 'boolean' } },
    run(context, [name], { all, 'dry-run': dry }) {
      if (!all === !name) throw new UsageError('remove takes either a NAME or --all')
      return all ? removeAll(context, dry === true) : remove(context, name, dry === true)
    },
  },
  migrate: {
    usage: '[--dry-run]',
    about: "move the built-in bridge's rows over",
    flags: dryRun,
    run: (context, _, flags) => migrate(context, flags['dry-run'] === true),
  },
}

/** dsh swallows `--`, so in `add NAME CMD…` all from the command on is taken as the command's own. */
export function parseCommandLine(args: string[]): Invocation | 'help' | 'version' {
  const { tokens } = parseArgs({ args, options: { ...COMMON, ...set }, strict: false, tokens: true })
  const [command, , target] = tokens.filter(token => token.kind === 'positional')
  const end = command?.value === 'add' && target && !isUrl(target.value) ? target.index : args.length
  const given = tokens.flatMap(token => (token.kind === 'option' && token.index < end ? token.name : []))
  if (given.includes('help') || command?.value === 'help') return 'help'
  if (command?.value === 'reconnect')
    throw new UsageError('only a running dsh has connections: use /mcp reconnect there')
  return given.includes('version') ? 'version' : parseInvocation(COMMANDS, args.slice(0, end), COMMON, args.slice(end))
}
