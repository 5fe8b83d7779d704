// The verbs of dsh-mcp: the shared ones, and those that only make sense in a terminal.
import { parseArgs } from 'node:util'
import { resultText } from '../catalog/result.ts'
import { isObject, parseJson } from '../platform/json.ts'
import { explainTool } from '../status/missing-tool.ts'
import { findActiveServer } from '../supervisor/servers.ts'
import { type Invocation, parseInvocation, SHARED_VERBS, type Verb } from '../verbs/table.ts'
import { type Report, type Scene, UsageError } from '../verbs/verb.ts'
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

async function call(scene: Scene, name: string, tool: string, json = '{}'): Promise<Report> {
  const args = parseJson(json)
  if (!isObject(args)) throw new UsageError(`the arguments must be a JSON object, such as '{"text":"hi"}'`)
  const server = findActiveServer(scene.servers, name)
  await server.connect(scene.signal)
  const raw = [...server.snapshot.exposed.tools.values()].find(({ publicName }) => publicName === tool)?.name ?? tool
  if (!server.snapshot.fault && !server.snapshot.exposed.tools.has(raw)) {
    throw new Error(explainTool([server.snapshot], tool)[0]!.message)
  }
  const value = await server.callTool(raw, args, scene)
  return { ok: true, lines: [resultText(value)], json: value }
}

export const VERBS: Record<string, Verb> = {
  ...SHARED_VERBS,
  call: {
    usage: 'NAME TOOL [JSON]',
    about: 'call one tool',
    run: (scene, [name, tool, json]) => call(scene, name, tool, json),
  },
  add: {
    usage: '[--set k=v] [--dry-run] NAME URL|CMD…',
    about: 'add a server; options go before CMD',
    flags: { ...set, ...dryRun },
    run: (scene, words, flags) => add(scene, words, (flags.set ?? []) as string[], flags['dry-run'] === true),
  },
  remove: {
    usage: '[NAME] [--all] [--dry-run]',
    about: 'remove a server, or all of them',
    flags: { ...dryRun, all: { type: 'boolean' } },
    run(scene, [name], { all, 'dry-run': dry }) {
      if (!all === !name) throw new UsageError('remove takes either a NAME or --all')
      return all ? removeAll(scene, dry === true) : remove(scene, name, dry === true)
    },
  },
  migrate: {
    usage: '[--dry-run]',
    about: "move the built-in bridge's rows over",
    flags: dryRun,
    run: (scene, _, flags) => migrate(scene, flags['dry-run'] === true),
  },
}

/** dsh swallows `--`, so in `add NAME CMD…` all from the command on is taken as the command's own. */
export function parseCommandLine(args: string[]): Invocation | 'help' | 'version' {
  const { tokens } = parseArgs({ args, options: { ...COMMON, ...set }, strict: false, tokens: true })
  const [verb, , target] = tokens.filter(token => token.kind === 'positional')
  const end = verb?.value === 'add' && target && !isUrl(target.value) ? target.index : args.length
  const given = tokens.flatMap(token => (token.kind === 'option' && token.index < end ? token.name : []))
  if (given.includes('help') || verb?.value === 'help') return 'help'
  if (verb?.value === 'reconnect') throw new UsageError('only a running dsh has connections: use /mcp reconnect there')
  return given.includes('version') ? 'version' : parseInvocation(VERBS, args.slice(0, end), COMMON, args.slice(end))
}
