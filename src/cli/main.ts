#!/usr/bin/env node
// dsh-mcp: manages dsh's MCP servers from a terminal.
import { existsSync } from 'node:fs'
import { failureReport, type Report, reportText, UsageError } from '../commands/command.ts'
import { helpLines, type Invocation } from '../commands/invocation.ts'
import { listHints } from '../commands/profile-checks.ts'
import { Fault } from '../fault/fault.ts'
import { forUser } from '../fault/model-steps.ts'
import { shellCommand } from '../platform/fix-commands.ts'
import { PACKAGE } from '../platform/package.ts'
import { profileFolder } from '../platform/paths.ts'
import { ignore } from '../platform/time.ts'
import { readProfile } from '../inventory/profile/profile.ts'
import type { Server } from '../servers/server.ts'
import { findServer, activeServers } from '../servers/servers.ts'
import { ADD_HELP } from './add-arguments.ts'
import { parseCommandLine, TERMINAL_COMMANDS } from './command-line.ts'
import { withServers } from './configured-servers.ts'
import { countOtherTools } from './other-tools.ts'
import { installationNotes } from './setup.ts'
import { createTerminalHost } from './terminal-host.ts'
import { coloured, inertJson, Terminal } from './terminal.ts'

const EXAMPLES = [
  'add linear https://mcp.linear.app/mcp',
  'add files npx -y @modelcontextprotocol/server-filesystem /srv/notes',
  'import cursor',
  'call files list_directory path=/srv/notes',
  'set files lifecycle=lazy',
]

async function ownCommand(words: string): Promise<string> {
  return shellCommand(await createTerminalHost(undefined, ignore), words)
}

async function help(): Promise<string> {
  const host = await createTerminalHost(undefined, ignore)
  return [
    `usage: ${shellCommand(host, '[COMMAND] …')}`,
    '',
    ...helpLines(TERMINAL_COMMANDS),
    '',
    '  --json              print JSON',
    '  --dsh-profile NAME  work on the rows of this profile',
    '',
    ...ADD_HELP,
    '',
    'Examples:',
    ...EXAMPLES.map(words => `  ${shellCommand(host, words)}`),
    '',
    'Exits with 0 when all is well, 1 on a fault, 2 on wrong usage.',
  ].join('\n')
}

async function perform(
  { name, command, words, flags }: Invocation,
  terminal: Terminal,
  signal: AbortSignal,
): Promise<Report> {
  const host = await createTerminalHost(flags['dsh-profile'] as string | undefined, line => terminal.say(forUser(line)))
  const folder = profileFolder(host.home, host.profile)
  if (!host.spansProfiles && name !== 'setup' && !existsSync(folder))
    throw new Fault('invalid-config', `there is no profile in ${folder}`, 'check --dsh-profile and DSH_HOME')
  let hasServers = false
  const run = async (servers: Server[]): Promise<Report> => {
    hasServers = true
    const prompter = ['login', 'add', 'add-json', 'import'].includes(name) || process.stdin.isTTY ? terminal : undefined
    if (name !== 'secret') terminal.showProgress(command.showsState ? 'Connecting' : 'Working')
    const probed = !command.showsState ? [] : activeServers(words[0] ? [findServer(servers, words[0])] : servers)
    await Promise.all(probed.map(server => server.connect(signal)))
    const uncounted = await countOtherTools(probed, servers)
    const report = await command.run({ servers, host, prompter, signal }, words, flags)
    const probe = '(This command made its own connections. To see the state of a running dsh, use /mcp there.)'
    const hints = name === 'list' ? listHints(await readProfile(host.home, host.profile), host, servers.length) : []
    const notes = [...hints, ...(probed.length > 0 || name === 'doctor' ? [probe] : [])]
    // On stderr, since the answer of `call` or `prompt` may go into a pipe.
    for (const note of [...uncounted, ...(await installationNotes(host))]) terminal.say(note)
    return { ...report, lines: [...report.lines, ...notes] }
  }
  return withServers(host, run).catch((error: unknown) => {
    // The doctor reports a file that cannot be read as one of its findings, and setup reads none.
    if (hasServers || (name !== 'doctor' && name !== 'setup')) throw error
    return run([])
  })
}

async function main(args: string[]): Promise<number> {
  const terminal = new Terminal()
  const interrupted = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.once(name, () => interrupted.abort(new Error('Interrupted.')))
  // The reader of a pipe may leave early, as `head` does.
  process.stdout.on('error', () => interrupted.abort())
  try {
    const invocation = parseCommandLine(args)
    if (typeof invocation === 'string') {
      process.stdout.write(`${invocation === 'help' ? await help() : PACKAGE.version}\n`)
      return 0
    }
    const report = await perform(invocation, terminal, interrupted.signal).catch((error: unknown) => {
      if (error instanceof UsageError) throw error
      return failureReport(error)
    })
    terminal.stopProgress()
    // Its answer has been printed as it came.
    if (invocation.flags.follow && report.ok) return 0
    process.stdout.write(`${invocation.flags.json ? inertJson(report.json) : coloured(reportText(report))}\n`)
    return report.ok ? 0 : 1
  } catch (error) {
    if (!(error instanceof UsageError)) throw error
    terminal.say(`dsh-mcp: ${error.message}\nTo list the commands, run: ${await ownCommand('help')}`)
    return 2
  } finally {
    terminal.close()
  }
}

process.exitCode = await main(process.argv.slice(2))
