// The sign-in that follows `add`, if the new server asks for one.
import { login } from '../commands/account.ts'
import { type CommandContext, failureReport, type Flags } from '../commands/command.ts'
import { authMode } from '../config/spec.ts'
import { shellCommand } from '../platform/fix-commands.ts'
import { statusText } from '../status/text.ts'
import { statusOf } from '../status/view.ts'
import type { Server } from '../supervisor/server.ts'
import { activeServers } from '../supervisor/servers.ts'
import { configuredServers } from './configured-servers.ts'
import { countToolsBeside } from './other-tools.ts'
import type { TerminalHost } from './terminal-host.ts'

/** Where the input is no terminal, there may be nobody to open the link. */
const UNATTENDED_WAIT_MS = 60_000

async function connectAndSignIn(context: CommandContext, server: Server, browser: boolean): Promise<readonly string[]> {
  const { name } = server
  const countOthers = (): Promise<void> => countToolsBeside(server, context)
  await server.connect(context.signal)
  if (server.snapshot.fault?.cause !== 'sign-in-required') {
    await countOthers()
    return [statusText(statusOf(server.snapshot))]
  }
  context.host.warn(`${name} was added, and asks for a sign-in. To sign in later, press Ctrl-C.`)
  const signal = process.stdin.isTTY
    ? context.signal
    : AbortSignal.any([context.signal, AbortSignal.timeout(UNATTENDED_WAIT_MS)])
  try {
    return (await login({ ...context, signal }, name, { browser }, countOthers)).lines
  } catch (error) {
    const why = signal.aborted ? [] : failureReport(error).lines
    return [...why, `Not signed in yet. To sign in: ${shellCommand(context.host, `login ${name}`)}`]
  }
}

/** Resolves to lines for the user. The server is saved by now, so nothing here makes the command fail. */
export async function signInAfterAdd(context: CommandContext, name: string, flags: Flags): Promise<readonly string[]> {
  const { host } = context
  const servers = activeServers(await configuredServers(host as TerminalHost))
  try {
    const server = servers.find(candidate => candidate.name === name)
    if (!server || !['auto', 'oauth'].includes(authMode(server.snapshot.spec!))) return []
    // `dsh plugin exec` holds the profile's lock for as long as we wait, so a script there gets no sign-in.
    if (flags['no-login'] || !(host.spansProfiles || process.stdin.isTTY))
      return [`If it asks for a sign-in: ${shellCommand(host, `login ${name}`)}`]
    return await connectAndSignIn({ ...context, servers }, server, !flags['no-browser']).catch(
      (error: unknown) => failureReport(error).lines,
    )
  } finally {
    await Promise.all(servers.map(server => server.dispose()))
  }
}
