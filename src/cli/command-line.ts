// The commands of dsh-mcp: the shared ones, and those that only make sense in a terminal. The code of each is loaded when it runs.
import { parseArgs } from 'node:util'
import type { Command, Options } from '../commands/command.ts'
import { forParseArgs, type Invocation, parseInvocation } from '../commands/invocation.ts'
import { IN_PROJECT, SHARED_COMMANDS } from '../commands/table.ts'
import { ADD_OPTIONS, DRY_RUN, NEW_SERVER_OPTIONS, splitAtCommand } from './add-arguments.ts'

export const COMMON_OPTIONS: Options = {
  json: { about: 'print JSON' },
  'dsh-profile': { value: 'PROFILE', about: 'see what this profile sees, and work on its rows' },
  help: { short: 'h', about: "show a command's options" },
  version: { about: 'show the version' },
}

const YES: Options = { yes: { short: 'y', about: 'do not ask' } }

export const TERMINAL_COMMANDS: Record<string, Command> = {
  ...SHARED_COMMANDS,
  logs: {
    ...SHARED_COMMANDS.logs!,
    options: { ...SHARED_COMMANDS.logs!.options, follow: { short: 'f', about: 'go on showing new lines' } },
    async run(context, [name], { lines, follow, json }) {
      const { entryText, followLog, lineCount, logs } = await import('../commands/logs.ts')
      if (!follow) return logs(context, name, lineCount(lines))
      const format = json ? JSON.stringify : entryText
      await followLog(context, name, lineCount(lines), entry => process.stdout.write(`${format(entry)}\n`))
      return { ok: true, lines: [], json: {} }
    },
  },
  login: {
    ...SHARED_COMMANDS.login!,
    async run(context, [name], flags) {
      const { login, signInOptions } = await import('../commands/account.ts')
      const { countToolsBeside } = await import('./other-tools.ts')
      return login(context, name, signInOptions(flags), server => countToolsBeside(server, context))
    },
  },
  call: {
    usage: 'NAME TOOL [k=v…|JSON|-]',
    about: 'call one tool; - reads JSON from the input',
    run: async (context, [name, tool, ...words]) =>
      (await import('./call-command.ts')).callCommand(context, name, tool, words),
  },
  setup: {
    usage: '[PROFILE…]',
    about: 'install or upgrade the plugin, by default for web and headless',
    needs: 'files',
    run: async (context, names, flags) =>
      (await import('./setup.ts')).setup(context, [...names, ...[flags['dsh-profile'] ?? []].flat().map(String)]),
  },
  add: {
    usage: 'NAME [URL|CMD…]',
    about: 'add a server; options go before CMD',
    options: ADD_OPTIONS,
    needs: 'files',
    run: async (context, words, flags) => (await import('./add-command.ts')).addCommand(context, words, flags),
  },
  'add-json': {
    usage: '[NAME] JSON|-',
    about: "add the servers of a vendor's snippet; - reads the input",
    options: NEW_SERVER_OPTIONS,
    needs: 'files',
    run: async (context, words, flags) => (await import('./import-command.ts')).addJsonCommand(context, words, flags),
  },
  import: {
    usage: '[CLIENT|FILE]',
    about: 'copy servers from other clients',
    options: { ...YES, ...DRY_RUN },
    needs: 'files',
    run: async (context, [what], flags) => (await import('./import-command.ts')).importCommand(context, what, flags),
  },
  set: {
    usage: 'NAME [KEY=VALUE…]',
    about: "change a server's settings; KEY+=VALUE and KEY-=VALUE change a list",
    options: { unset: { value: 'KEY', multiple: true, about: 'go back to the default' }, ...IN_PROJECT, ...DRY_RUN },
    needs: 'files',
    run: async (context, words, flags) => (await import('./set-command.ts')).setCommand(context, words, flags),
  },
  rename: {
    usage: 'OLD NEW',
    about: 'rename a server, and keep its sign-in, secrets and permissions',
    options: DRY_RUN,
    needs: 'files',
    run: async (context, [old, name], flags) =>
      (await import('../commands/edit/rename.ts')).renameServer(context, old, name, flags['dry-run'] === true),
  },
  remove: {
    usage: '[NAME]',
    about: 'remove a server, with its secrets and permissions',
    options: { all: { about: 'every server, after a question' }, ...YES, ...IN_PROJECT, ...DRY_RUN },
    needs: 'files',
    run: async (context, [name], flags) => (await import('./remove-command.ts')).removeCommand(context, name, flags),
  },
  secret: {
    usage: '[set|list|remove] [SECRET…]',
    about: 'stored secrets; set reads a hidden prompt, or the input',
    needs: 'files',
    run: async (context, words) => (await import('./secret-command.ts')).secretCommand(context, words),
  },
  migrate: {
    usage: '',
    about: "move the built-in bridge's rows over",
    options: DRY_RUN,
    needs: 'files',
    run: async (context, _, flags) => (await import('./migrate.ts')).migrate(context, flags['dry-run'] === true),
  },
  completion: {
    usage: 'bash|zsh',
    about: 'print the script that makes Tab complete commands, options and names',
    needs: 'nothing',
    run: async (_, [shell]) => (await import('./completion-scripts.ts')).completionScript(shell),
  },
}

/** A request for help names its command, or none. */
export function parseCommandLine(args: string[]): Invocation | { helpOn: string | undefined } | 'version' {
  const { own, rest } = splitAtCommand(args, COMMON_OPTIONS)
  const options = forParseArgs({ ...COMMON_OPTIONS, ...ADD_OPTIONS })
  const { values, positionals } = parseArgs({ args: own, options, strict: false })
  const [name, next] = positionals
  if (name === 'help' || values.help) return { helpOn: name === 'help' ? next : name }
  return values.version ? 'version' : parseInvocation(TERMINAL_COMMANDS, own, COMMON_OPTIONS, rest)
}
