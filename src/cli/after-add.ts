// What follows `add`: a first connection, a sign-in if the server asks for one, and a word on its destructive tools.
import { login } from '../commands/account.ts'
import { allow, destructiveTools } from '../commands/allowed.ts'
import { type CommandContext, failureReport, type Flags } from '../commands/command.ts'
import { maySignIn } from '../settings/spec.ts'
import { excerpt } from '../fault/redact.ts'
import { t, type Words } from '../language/text.ts'
import { shellCommand } from '../platform/fix-commands.ts'
import { count } from '../platform/plural.ts'
import { statusText } from '../servers/status/text.ts'
import { statusOf } from '../servers/status/view.ts'
import type { Server } from '../servers/server.ts'
import { activeServers } from '../servers/servers.ts'
import { withProgress, withServers } from './configured-servers.ts'
import { countToolsBeside } from './other-tools.ts'
import type { TerminalHost } from './terminal-host.ts'

/** Where the input is no terminal, there may be nobody to open the link. */
const UNATTENDED_WAIT_MS = 60_000

async function connectAndSignIn(context: CommandContext, server: Server, browser: boolean): Promise<readonly Words[]> {
  const { name } = server
  const countOthers = (): Promise<void> => countToolsBeside(server, context)
  await server.connect(context.signal)
  if (server.snapshot.fault?.cause !== 'sign-in-required') {
    await countOthers()
    return [statusText(statusOf(server.snapshot))]
  }
  context.host.warn(t`${name} was added, and asks for a sign-in. To sign in later, press Ctrl-C.`)
  const signal = process.stdin.isTTY
    ? context.signal
    : AbortSignal.any([context.signal, AbortSignal.timeout(UNATTENDED_WAIT_MS)])
  try {
    return (await login({ ...context, signal }, name, { browser }, countOthers)).lines
  } catch (error) {
    const why = signal.aborted ? [] : failureReport(error).lines
    return [...why, t`Not signed in yet. To sign in: ${shellCommand(context.host, `login ${name}`)}`]
  }
}

async function offerAllowing(context: CommandContext, server: Server): Promise<readonly Words[]> {
  const { name, snapshot } = server
  const tools = destructiveTools(server)
  if (tools.length === 0 || snapshot.spec!.toolApproval !== 'auto') return []
  const facts = t`${name} has ${count(tools.length, 'destructive tool')}. dsh web asks before each runs, and a headless run refuses it.`
  const text = t`${excerpt(tools.map(tool => tool.name).join(', '), 600)}\nType y to allow them always, or nothing to be asked.`
  const answer = process.stdin.isTTY && (await context.prompter?.ask({ title: facts, text }, context.signal))
  if (typeof answer === 'object' && /^y(es)?$/i.test(answer.typed ?? '')) return (await allow(context, name)).lines
  return [t`${facts} To allow them: ${shellCommand(context.host, `allow ${name}`)}`]
}

/** Resolves to lines for the user. The server is saved by now, so nothing here makes the command fail. */
export async function afterAdd(context: CommandContext, name: string, flags: Flags): Promise<readonly Words[]> {
  const { host } = context
  return withServers(host as TerminalHost, async servers => {
    const server = activeServers(servers).find(candidate => candidate.name === name)
    if (!server) return []
    const mayAsk = maySignIn(server.snapshot.spec!)
    // `dsh plugin exec` holds the profile's lock for as long as we wait, so a script there gets no sign-in.
    if (flags['no-login'] || !(process.stdin.isTTY || (mayAsk && host.spansProfiles)))
      return mayAsk ? [t`If it asks for a sign-in: ${shellCommand(host, `login ${name}`)}`] : []
    const lines: Words[] = []
    try {
      const connect = (): Promise<readonly Words[]> =>
        connectAndSignIn({ ...context, servers }, server, !flags['no-browser'])
      lines.push(...(await withProgress([server], connect)))
      return [...lines, ...(await offerAllowing({ ...context, servers }, server))]
    } catch (error) {
      return [...lines, ...failureReport(error).lines]
    }
  })
}
