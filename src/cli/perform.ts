// Runs one command, and prints its report.
import { existsSync } from 'node:fs'
import { type CommandContext, failureReport, type Report, reportText, UsageError } from '../commands/command.ts'
import type { Invocation } from '../commands/invocation.ts'
import { Fault, TextError } from '../fault/fault.ts'
import { forUser } from '../fault/model-steps.ts'
import { mapText, t } from '../language/text.ts'
import { profileFolder } from '../platform/paths.ts'
import { installationNotes } from './installation-notes.ts'
import { progress } from './progress.ts'
import { createTerminalHost } from './terminal-host.ts'
import { terminalDictionary } from './terminal-language.ts'
import { coloured, inertJson, Terminal } from './terminal.ts'

/** These may ask where the input is a pipe, since a script can answer them. */
const ALWAYS_ASK = ['login', 'add', 'add-json', 'import']

async function run(invocation: Invocation, terminal: Terminal, signal: AbortSignal): Promise<Report> {
  const { name, command, words, flags } = invocation
  const host = await createTerminalHost(flags['dsh-profile'] as string | undefined, line =>
    terminal.say(mapText(line, forUser)),
  )
  const folder = profileFolder(host.home, host.profile)
  if (!host.spansProfiles && name !== 'setup' && !existsSync(folder))
    throw new Fault('invalid-config', t`there is no profile in ${folder}`, t`check --dsh-profile and DSH_HOME`)
  const prompter = ALWAYS_ASK.includes(name) || process.stdin.isTTY ? terminal : undefined
  const context: CommandContext = { servers: [], host, prompter, signal }
  if (command.needs === 'nothing') return command.run(context, words, flags)
  const report = await (command.needs === 'files'
    ? command.run(context, words, flags)
    : (await import('./run-with-servers.ts')).runWithServers(invocation, { ...context, host }))
  const showsState = command.needs === 'connections' || name === 'doctor'
  // On stderr, since the answer of `call` or `prompt` may go into a pipe.
  for (const note of await installationNotes(host, showsState)) terminal.say(note)
  return report
}

/** Resolves to the exit code. Rejects only on wrong usage. */
export async function perform(invocation: Invocation): Promise<number> {
  const { json, follow } = invocation.flags
  const dictionary = await terminalDictionary()
  const terminal = new Terminal(dictionary)
  const interrupted = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.once(name, () => interrupted.abort(new TextError(t`Interrupted.`)))
  process.stdout.on('error', () => interrupted.abort())
  const work = (): Promise<Report> => run(invocation, terminal, interrupted.signal)
  const report = await (follow ? progress.paused(work) : work())
    .catch((error: unknown) => {
      if (error instanceof UsageError) throw error
      return failureReport(error)
    })
    .finally(() => terminal.close())
  // Its answer has been printed as it came.
  if (follow && report.ok) return 0
  process.stdout.write(`${json ? inertJson(report.json) : coloured(reportText(report, dictionary), dictionary)}\n`)
  return report.ok ? 0 : 1
}
