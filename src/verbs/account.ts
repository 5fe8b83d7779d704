// login and logout.
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { type Logout, OAuth } from '../auth/oauth/oauth.ts'
import { parseEnvelope } from '../auth/store/envelope.ts'
import { forgetCatalogs } from '../catalog/cache.ts'
import { toSpec } from '../config/spec.ts'
import { type HttpTarget, resolveTarget } from '../config/target.ts'
import { Fault } from '../fault/fault.ts'
import { Network } from '../net/network.ts'
import { readText } from '../platform/files.ts'
import { type Host, shellCommand } from '../platform/host.ts'
import { dataFolder } from '../platform/paths.ts'
import { ignore } from '../platform/time.ts'
import { count, statusText } from '../status/text.ts'
import { statusOf } from '../status/view.ts'
import { findServer, serversAmong } from '../supervisor/member.ts'
import type { Server } from '../supervisor/server.ts'
import type { Report, Scene } from './verb.ts'

const SAID: Record<Logout, string> = {
  revoked: 'signed out, and the provider revoked the tokens',
  'not-revoked': 'signed out here, but the provider did not confirm a revocation: remove the access in its settings',
  'not-signed-in': 'was not signed in',
}

export async function login(
  scene: Scene,
  name: string,
  options: { browser: boolean; device?: boolean },
): Promise<Report> {
  const { members, person, signal, host } = scene
  const server = findServer(members, name)
  if ((await server.prepare()).oauth?.unattended) await server.connect(signal)
  else if (!person || !(await server.signIn({ person, signal, ...options }))) {
    throw new Fault('sign-in-required', 'there is nobody to ask here', `run ${shellCommand(host, `login ${name}`)}`)
  }
  const status = statusOf(server)
  const summary = status.fault
    ? `${name} is not connected: ${status.fault.cause}`
    : `Signed in to ${name}: ${count(status.toolCount, 'tool')}`
  return { ok: !status.fault, lines: [summary, statusText(status, true)], json: status }
}

async function logOut(server: Server, host: Host): Promise<Logout> {
  const { oauth } = await server.prepare()
  const outcome = (await oauth?.logout()) ?? 'not-signed-in'
  await server.shelf.flushed()
  if (outcome !== 'not-signed-in') await forgetCatalogs(host.home, server.name)
  return outcome
}

/** A credential file that no row names. One that cannot be understood is left alone. */
async function logOutOrphan(path: string, host: Host): Promise<[string, Logout]> {
  const { url, credentialKey } = parseEnvelope((await readText(path)) ?? '')
  const target = (await resolveTarget(
    toSpec({ serverName: 'orphan', url, expandTemplates: false }),
    host,
  )) as HttpTarget
  const network = new Network(target)
  const oauth = new OAuth({ name: credentialKey, target, network, host }, ignore, path)
  try {
    await forgetCatalogs(host.home, credentialKey)
    return [`${credentialKey} (in no row of this profile)`, await oauth.logout()]
  } finally {
    await oauth.close()
    await network.close()
  }
}

export async function logout({ members, host }: Scene, name: string): Promise<Report> {
  const outcome = await logOut(findServer(members, name), host)
  return { ok: true, lines: [`${name}: ${SAID[outcome]}`], json: { logouts: [{ name, outcome }] } }
}

export async function logoutAll({ members, host }: Scene): Promise<Report> {
  const outcomes: [string, Logout][] = []
  const kept: string[] = []
  const folders = new Set([dataFolder(host.home, 'credentials')])
  for (const server of serversAmong(members)) {
    // A row whose secrets are missing cannot name its file, which then counts as an orphan.
    const access = await server.prepare().catch(ignore)
    if (!access?.oauth) continue
    folders.add(access.target.oauth.storePath)
    const outcome = await logOut(server, host)
    if (outcome !== 'not-signed-in') outcomes.push([server.name, outcome])
  }
  for (const folder of folders) {
    const files = (await readdir(folder).catch(() => [])).filter(file => /-[0-9a-f]{32}\.json$/.test(file))
    for (const path of files.map(file => join(folder, file))) {
      await logOutOrphan(path, host).then(
        outcome => outcomes.push(outcome),
        () => kept.push(path),
      )
    }
  }
  return {
    ok: kept.length === 0,
    lines: [
      `Signed out of ${count(outcomes.length, 'server')}`,
      ...outcomes.map(([name, outcome]) => `  ${name}: ${SAID[outcome]}`),
      ...kept.map(path => `  ${path} cannot be read, and was kept`),
    ],
    json: { logouts: outcomes.map(([name, outcome]) => ({ name, outcome })), kept },
  }
}
