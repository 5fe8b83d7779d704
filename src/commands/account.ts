// login and logout.
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { sharedCredentialKey } from '../connection/auth/oauth/identity-provider.ts'
import { OAuth } from '../connection/auth/oauth/oauth.ts'
import { NoSignOfOAuth } from '../connection/auth/oauth/provider.ts'
import type { LogoutOutcome } from '../connection/auth/oauth/saved-sign-in.ts'
import { type Envelope, parseEnvelope } from '../connection/auth/store/envelope.ts'
import { forgetCatalogs } from '../catalog/cache.ts'
import { joined, t, type Text, type Words } from '../language/text.ts'
import { toSpec } from '../settings/spec.ts'
import { type HttpTarget, resolveTarget } from '../settings/target.ts'
import { Fault, TextError } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { Network } from '../connection/net/network.ts'
import { readText } from '../platform/files/files.ts'
import { shellCommand } from '../platform/fix-commands.ts'
import type { Host } from '../platform/host.ts'
import { credentialsFolder } from '../platform/paths.ts'
import { count } from '../platform/plural.ts'
import { ignore } from '../platform/time.ts'
import { statusText } from '../servers/status/text.ts'
import { statusOf } from '../servers/status/view.ts'
import type { Server, SignInOptions } from '../servers/server.ts'
import { findActiveServer, findServer, activeServers } from '../servers/servers.ts'
import type { CommandContext, Flags, Report } from './command.ts'

const OUTCOME_TEXTS: Record<LogoutOutcome, Text> = {
  revoked: t`signed out, and the provider revoked the tokens`,
  'not-revoked': t`signed out here, but the provider did not confirm a revocation: remove the access in its settings`,
  'not-signed-in': t`was not signed in`,
}

interface Logout {
  readonly name: Words
  readonly outcome: LogoutOutcome
  /** Present if the sign-in was at the company's identity provider. `servers` are those of this profile that used it. */
  readonly identityProvider?: { readonly issuer: string; readonly servers: readonly string[] }
}

function logoutLine({ name, outcome, identityProvider }: Logout): Text {
  const line = t`${name}: ${OUTCOME_TEXTS[outcome]}`
  if (!identityProvider) return line
  const { issuer, servers } = identityProvider
  return t`${line}. This was the sign-in at the identity provider ${issuer}, so it has ended for ${servers.join(', ')}, and for that provider's servers in other profiles`
}

export function signInOptions(flags: Flags): SignInOptions {
  return { browser: !flags['no-browser'], device: flags.device ? true : undefined }
}

/** Whether a local server waits for a sign-in of its own. Unless it already does, it is started again, which is when most ask. */
async function asksAtStart(server: Server, signal: AbortSignal): Promise<boolean> {
  if (!server.snapshot.printedLink) await server.reconnect(signal)
  return server.snapshot.printedLink !== undefined
}

/** False if the server has no sign-in to offer. Its status then says whether it works without one. */
async function signIn(server: Server, context: CommandContext, options: SignInOptions): Promise<boolean> {
  const { host, signal } = context
  if (server.snapshot.spec?.command && !(await asksAtStart(server, signal))) return false
  try {
    if (await server.signIn(context, options)) return true
  } catch (error) {
    if (!(error instanceof NoSignOfOAuth)) throw error
    await server.connect(signal)
    const { state, fault } = server.snapshot
    const wanted = state.tag === 'connected' ? state.signInFault : fault
    if (wanted?.remedy === 'sign-in' || wanted?.cause === error.cause) throw error
    return false
  }
  throw new Fault(
    'sign-in-required',
    t`there is nobody to ask here`,
    t`run ${shellCommand(host, `login ${server.name}`)}`,
  )
}

/** `beforeReport` runs once the server is signed in, before its status is read. */
export async function login(
  context: CommandContext,
  name: string,
  options: SignInOptions,
  beforeReport?: (server: Server) => Promise<void>,
): Promise<Report> {
  const server = findActiveServer(context.servers, name)
  const wasAsked = await signIn(server, context, options)
  await beforeReport?.(server)
  const status = statusOf(server.snapshot)
  const noNeed = server.snapshot.spec?.command ? t`asked for no sign-in when it started` : t`needs no sign-in`
  const outcome = wasAsked ? t`Signed in to ${name}` : t`${name} ${noNeed}`
  const summary = status.fault
    ? t`${name} is not connected: ${status.fault.cause}`
    : t`${outcome}: ${count(status.toolCount, 'tool')}`
  return { ok: !status.fault, lines: [summary, statusText(status, true)], json: status }
}

/** The credential files in a folder, each with its envelope if that can be understood. */
export async function credentialsIn(folder: string): Promise<{ path: string; envelope: Envelope | undefined }[]> {
  const files = (await readdir(folder).catch(() => [])).filter(file => /-[0-9a-f]{32}\.json$/.test(file))
  const read = async (path: string): Promise<Envelope> => parseEnvelope((await readText(path)) ?? '')
  return Promise.all(
    files.map(file => join(folder, file)).map(async path => ({ path, envelope: await read(path).catch(ignore) })),
  )
}

/** Ends a sign-in that no running server of this profile uses. */
async function logOutOrphan(
  path: string,
  { url, credentialKey }: Envelope,
  { host, signal }: CommandContext,
): Promise<LogoutOutcome> {
  const spec = toSpec({ serverName: 'orphan', url, expandTemplates: false })
  const target = (await resolveTarget(spec, host)) as HttpTarget
  const network = new Network(target)
  const oauth = new OAuth({ name: credentialKey, target, network, host }, ignore, path)
  try {
    await forgetCatalogs(host.home, credentialKey)
    return await oauth.logout(signal)
  } finally {
    await oauth.close()
    await network.close()
  }
}

/** A sign-in of this name may be the one that another profile works with. */
async function refuseIfUsedElsewhere(name: string, host: Host): Promise<void> {
  const { listOnDisk } = await import('../inventory/on-disk.ts')
  const profile = (await listOnDisk({ ...host, spansProfiles: true })).find(
    listed =>
      listed.name === name && listed.source.isForeign && !listed.source.isOff && listed.spec?.disabled === false,
  )?.origin.profile
  if (profile === undefined) return
  throw new TextError(
    t`The profile ${profile} has a server called ${name}. To sign that one out: ${shellCommand({ home: host.home, profile }, `logout ${name}`)}`,
  )
}

/** A sign-in at an identity provider has ended for all servers that name it. */
async function afterLogout(
  { name, snapshot }: Server,
  outcome: LogoutOutcome,
  { servers, host }: CommandContext,
): Promise<Logout> {
  const provider = snapshot.spec?.oauth.identityProvider
  if (!provider || outcome === 'not-signed-in') return { name, outcome }
  const sharing = servers.flatMap(server => {
    const other = server.snapshot.spec?.oauth.identityProvider
    return other && sharedCredentialKey(other) === sharedCredentialKey(provider) ? server.name : []
  })
  for (const each of sharing) await forgetCatalogs(host.home, each)
  return { name, outcome, identityProvider: { issuer: excerpt(provider.issuer), servers: sharing } }
}

/** A row that was removed or disabled leaves its sign-in behind, under its name. */
export async function logout(context: CommandContext, name: string): Promise<Report<{ logouts: Logout[] }>> {
  const { servers, host, signal } = context
  const logouts: Logout[] = []
  if (!activeServers(servers).some(server => server.name === name)) {
    await refuseIfUsedElsewhere(name, host)
    for (const { path, envelope } of await credentialsIn(credentialsFolder(host.home))) {
      if (envelope?.credentialKey === name) logouts.push({ name, outcome: await logOutOrphan(path, envelope, context) })
    }
  }
  if (logouts.length === 0) {
    const server = findServer(servers, name)
    logouts.push(await afterLogout(server, (await server.signOut(signal)).outcome, context))
  }
  return { ok: true, lines: logouts.map(logoutLine), json: { logouts } }
}

/** A row with such a fault cannot name its credential file, which then counts as one that no server uses. */
function ignoreBadSettings(error: unknown): undefined {
  if (error instanceof Fault && (error.cause === 'missing-secret' || error.cause === 'invalid-config')) return undefined
  throw error
}

/** All profiles of a dsh home share its sign-ins. */
export async function logoutAll(context: CommandContext): Promise<Report> {
  const { servers, host, signal } = context
  const logouts: Logout[] = []
  const kept: string[] = []
  const folders = new Set([credentialsFolder(host.home)])
  for (const server of activeServers(servers)) {
    const { outcome = 'not-signed-in', folder } = (await server.signOut(signal).catch(ignoreBadSettings)) ?? {}
    if (folder) folders.add(folder)
    if (outcome !== 'not-signed-in') logouts.push(await afterLogout(server, outcome, context))
  }
  for (const { path, envelope } of (await Promise.all([...folders].map(credentialsIn))).flat()) {
    const outcome = envelope && (await logOutOrphan(path, envelope, context).catch(ignore))
    signal.throwIfAborted()
    if (outcome) logouts.push({ name: t`${envelope.credentialKey} at ${excerpt(envelope.url)}`, outcome })
    else kept.push(path)
  }
  return {
    ok: kept.length === 0,
    lines: [
      t`Signed out of ${count(logouts.length, 'server')}, in every profile`,
      ...logouts.map(each => joined(['  ', logoutLine(each)])),
      ...kept.map(path => t`  ${path} cannot be read, and was kept`),
    ],
    json: { logouts, kept },
  }
}
