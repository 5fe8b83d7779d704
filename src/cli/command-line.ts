// The commands of dsh-mcp: the shared ones, and those that only make sense in a terminal.
import { parseArgs } from 'node:util'
import { login, signInOptions } from '../commands/account.ts'
import { type Command, UsageError } from '../commands/command.ts'
import { type Invocation, parseInvocation } from '../commands/invocation.ts'
import { entryText, followLog, lineCount, logs } from '../commands/logs.ts'
import { SCOPE_FLAG, SHARED_COMMANDS } from '../commands/table.ts'
import { ADD_FLAGS, splitAtCommand } from './add-arguments.ts'
import { addCommand } from './add-command.ts'
import { callCommand } from './call-command.ts'
import { migrate } from './migrate.ts'
import { countToolsBeside } from './other-tools.ts'
import { setup } from './setup.ts'

const dryRun = { 'dry-run': { type: 'boolean' } } as const
const COMMON = {
  json: { type: 'boolean' },
  'dsh-profile': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const

export const TERMINAL_COMMANDS: Record<string, Command> = {
  ...SHARED_COMMANDS,
  logs: {
    ...SHARED_COMMANDS.logs!,
    usage: 'NAME [--lines N] [--follow]',
    flags: { ...SHARED_COMMANDS.logs!.flags, follow: { type: 'boolean', short: 'f' } },
    async run(context, [name], { lines, follow, json }) {
      if (!follow) return logs(context, name, lineCount(lines))
      const format = json ? JSON.stringify : entryText
      await followLog(context, name, lineCount(lines), entry => process.stdout.write(`${format(entry)}\n`))
      return { ok: true, lines: [], json: {} }
    },
  },
  login: {
    ...SHARED_COMMANDS.login!,
    run: (context, [name], flags) =>
      login(context, name, signInOptions(flags), server => countToolsBeside(server, context)),
  },
  call: {
    usage: 'NAME TOOL [k=v…|JSON|-]',
    about: 'call one tool',
    run: (context, [name, tool, ...words]) => callCommand(context, name, tool, words),
  },
  setup: {
    usage: '[PROFILE…]',
    about: 'install or upgrade the plugin, by default for web and headless',
    run: (context, names, flags) => setup(context, [...names, ...[flags['dsh-profile'] ?? []].flat().map(String)]),
  },
  add: {
    usage: '[--OPTION…] NAME [URL|CMD…]',
    about: 'add a server; options go before CMD',
    flags: ADD_FLAGS,
    run: addCommand,
  },
  'add-json': {
    usage: '[NAME] JSON|- [--dry-run]',
    about: "add the servers of a vendor's snippet; - reads the input",
    flags: {
      ...dryRun,
      scope: ADD_FLAGS.scope,
      'client-secret': ADD_FLAGS['client-secret'],
      'no-login': ADD_FLAGS['no-login'],
      'no-browser': ADD_FLAGS['no-browser'],
    },
    run: async (context, words, flags) => (await import('./import-command.ts')).addJsonCommand(context, words, flags),
  },
  import: {
    usage: '[CLIENT|FILE] [--yes] [--dry-run]',
    about: 'copy servers from other clients',
    flags: { ...dryRun, yes: { type: 'boolean', short: 'y' } },
    run: async (context, [what], flags) => (await import('./import-command.ts')).importCommand(context, what, flags),
  },
  set: {
    usage: 'NAME [KEY=VALUE…] [--unset KEY]',
    about: "change a server's settings; += and -= change a list",
    flags: { ...dryRun, ...SCOPE_FLAG, unset: { type: 'string', multiple: true } },
    run: async (context, words, flags) => (await import('./edit-commands.ts')).setCommand(context, words, flags),
  },
  rename: {
    usage: 'OLD NEW [--dry-run]',
    about: 'rename a server, and keep its sign-in, secrets and permissions',
    flags: dryRun,
    run: async (context, [old, name], flags) =>
      (await import('../commands/edit/rename.ts')).renameServer(context, old, name, flags['dry-run'] === true),
  },
  remove: {
    usage: '[NAME] [--all] [--dry-run]',
    about: 'remove a server, or all of them',
    flags: { ...dryRun, ...SCOPE_FLAG, all: { type: 'boolean' }, yes: { type: 'boolean', short: 'y' } },
    run: async (context, [name], flags) => (await import('./edit-commands.ts')).removeCommand(context, name, flags),
  },
  secret: {
    usage: '[set|list|remove] [NAME…]',
    about: 'store, list or delete the values of ${secret:NAME}',
    run: async (context, words) => (await import('./secret-command.ts')).secretCommand(context, words),
  },
  migrate: {
    usage: '[--dry-run]',
    about: "move the built-in bridge's rows over",
    flags: dryRun,
    run: (context, _, flags) => migrate(context, flags['dry-run'] === true),
  },
}

export function parseCommandLine(args: string[]): Invocation | 'help' | 'version' {
  const { own, rest } = splitAtCommand(args, COMMON)
  const { tokens } = parseArgs({ args: own, options: COMMON, strict: false, tokens: true })
  const command = tokens.find(token => token.kind === 'positional')
  const given = tokens.flatMap(token => (token.kind === 'option' ? token.name : []))
  if (given.includes('help') || command?.value === 'help') return 'help'
  if (command?.value === 'reconnect')
    throw new UsageError('only a running dsh has connections: use /mcp reconnect there')
  return given.includes('version') ? 'version' : parseInvocation(TERMINAL_COMMANDS, own, COMMON, rest)
}
