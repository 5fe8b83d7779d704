// The commands that `/mcp` and `dsh-mcp` share. The code of each is loaded when it runs.
import { t } from '../language/text.ts'
import { type Command, type Flags, type Options, scopeOf, UsageError } from './command.ts'
import type { EditOptions } from './edit/edit-report.ts'

export const IN_PROJECT: Options = {
  scope: { short: 's', value: 'project', about: "edit the entry in this folder's .mcp.json" },
}

export function editOptions(flags: Flags): EditOptions {
  const scope = scopeOf(flags)
  return { dryRun: flags['dry-run'] === true, inProject: scope === 'project', isLocal: scope === 'local' }
}

export const SHARED_COMMANDS: Record<string, Command> = {
  list: {
    usage: '',
    about: t`the state of every server (the default)`,
    needs: 'connections',
    run: async context => (await import('./inspect.ts')).list(context),
  },
  get: {
    usage: 'NAME',
    about: t`one server in detail, with its settings`,
    needs: 'connections',
    run: async (context, [name]) => (await import('./inspect.ts')).get(context, name),
  },
  tools: {
    usage: 'NAME',
    about: t`a server's tools`,
    needs: 'connections',
    run: async (context, [name]) => (await import('./inspect.ts')).tools(context, name),
  },
  logs: {
    usage: 'NAME',
    about: t`the end of a server's log, with a line for each call`,
    options: { lines: { value: 'N', about: 'show this many lines, and not 100' } },
    async run(context, [name], { lines }) {
      const { lineCount, logs } = await import('./logs.ts')
      return logs(context, name, lineCount(lines))
    },
  },
  reconnect: {
    usage: 'NAME',
    about: t`forget its workarounds, and connect again now`,
    run: async (context, [name]) => (await import('./inspect.ts')).reconnect(context, name),
  },
  login: {
    usage: 'NAME',
    about: t`sign in`,
    options: {
      'no-browser': { about: 'only show the link' },
      device: { about: 'use a device code' },
    },
    async run(context, [name], flags) {
      const { login, signInOptions } = await import('./account.ts')
      return login(context, name, signInOptions(flags))
    },
  },
  logout: {
    usage: '[NAME]',
    about: t`revoke and forget a sign-in`,
    options: { all: { about: 'every sign-in, of all profiles' } },
    async run(context, [name], { all }) {
      if (!all === !name) throw new UsageError(t`logout takes either a NAME or --all`)
      const { logout, logoutAll } = await import('./account.ts')
      return all ? logoutAll(context) : logout(context, name)
    },
  },
  doctor: {
    usage: '[NAME|URL]',
    about: t`find the first fault, and its fix`,
    run: async (context, [subject]) => (await import('./doctor.ts')).doctor(context, subject),
  },
  approve: {
    usage: 'NAME…',
    about: t`show and accept changed tools, or servers of this folder's .mcp.json`,
    run: async (context, names) => (await import('./approve.ts')).approveEach(context, names),
  },
  allow: {
    usage: 'NAME [TOOL]',
    about: t`let destructive tools run without a question, also in headless runs`,
    run: async (context, [name, tool]) => (await import('./allowed.ts')).allow(context, name, tool),
  },
  allowed: {
    usage: '[NAME]',
    about: t`all that you have allowed, and where it holds`,
    run: async (context, [name]) => (await import('./allowed.ts')).allowed(context, name),
  },
  disallow: {
    usage: 'NAME [TOOL]',
    about: t`ask again before these tools run`,
    run: async (context, [name, tool]) => (await import('./allowed.ts')).disallow(context, name, tool),
  },
  enable: {
    usage: 'NAME',
    about: t`switch a server on`,
    options: IN_PROJECT,
    needs: 'files',
    run: async (context, [name], flags) =>
      (await import('./edit/change.ts')).enableServer(context, name, editOptions(flags)),
  },
  disable: {
    usage: 'NAME',
    about: t`switch a server off, and keep its settings`,
    options: IN_PROJECT,
    needs: 'files',
    run: async (context, [name], flags) =>
      (await import('./edit/change.ts')).disableServer(context, name, editOptions(flags)),
  },
  trust: {
    usage: '[DIR]',
    about: t`let local servers start in this folder`,
    options: { list: { about: 'show your decisions instead' } },
    async run(context, [folder], flags) {
      if (flags.list && folder) throw new UsageError(t`trust takes either a DIR or --list`)
      const { listTrust, trust } = await import('./trust.ts')
      return flags.list ? listTrust(context) : trust(context, folder)
    },
  },
  untrust: {
    usage: '[DIR]',
    about: t`take back all that you allowed in this folder`,
    options: { server: { value: 'NAME', about: 'take back only the approval of this server of its .mcp.json' } },
    async run(context, [folder], { server }) {
      const { untrust, withdrawApproval } = await import('./trust.ts')
      return typeof server === 'string' ? withdrawApproval(context, server, folder) : untrust(context, folder)
    },
  },
  prompts: {
    usage: 'NAME',
    about: t`a server's prompts`,
    run: async (context, [name]) => (await import('./prompts.ts')).prompts(context, name),
  },
  prompt: {
    usage: 'NAME PROMPT [k=v…]',
    about: t`use a prompt`,
    run: async (context, [name, prompt, ...pairs]) =>
      (await import('./prompts.ts')).prompt(context, name, prompt, pairs),
  },
}
