// When two servers count as the same one. Each kind of stored data has its own answer, since each must outlive other
// edits. These hashes are in the names and contents of users' files, so none of them may change.
import { existsSync } from 'node:fs'
import { isAbsolute, resolve } from 'node:path'
import { digest } from '../platform/json/json.ts'
import { PACKAGE } from '../platform/package.ts'
import { resolvePath } from '../platform/paths.ts'
import type { Spec } from './schema.ts'
import { addressIn } from './secrets/address.ts'
import type { HttpTarget, Target } from './target.ts'
import { followsWorkspace } from './working-folder.ts'

/** A log outlives every edit. Only another project's server of the same name has another. */
export function idForLog(serverName: string, project: string | undefined): string {
  return digest([serverName, project]).slice(0, 8)
}

/** A token must never go to another URL. */
export function idForSignIn({ oauth, url }: HttpTarget): string {
  return digest([oauth.credentialKey, url])
}

/**
 * The trusted tools belong to a program or an address. Arguments, queries and keys in a path are left out: a new package
 * version or key must not make us trust the tools again. Releases 0.1.0 and 0.2.0 count such a key, and use `earlier`.
 */
export function idsForBaseline(spec: Spec): { readonly current: string; readonly earlier: string } {
  const { url, command, workspace } = spec
  const written = url?.split('?')[0] ?? command
  const address = (url && addressIn(written!.replace(/\$\{secret:\w+\}/g, ''))) ?? written
  // Another project's server of the same name is another server, and so is the user's own.
  const idOf = (key?: string): string =>
    digest(workspace !== undefined && !followsWorkspace(spec) ? [key, workspace] : key)
  return { current: idOf(address), earlier: idOf(written) }
}

/**
 * A permission belongs to all the settings that say what runs and what it works on: the same program with another
 * folder, database or account is another server. `cwd` is what a relative folder is relative to.
 */
export function idForAllowances(spec: Spec, cwd: string): string {
  const { serverName, command, args, env, envFile, url, headers, headerEnv, headersHelper, tokenEnv } = spec
  const sorted = (map: object): unknown => Object.entries(map).sort(([a], [b]) => (a < b ? -1 : 1))
  // A project's server has a `workspace`, so no other project, and no server of the user's own, shares its allowances.
  const folder = spec.workspace ? [spec.workspace, spec.cwd] : spec.cwd && resolvePath(cwd, spec.cwd)
  const local = [command, args, sorted(env), folder, ...(envFile ? [envFile] : [])]
  return digest([serverName, local, url, sorted(headers), sorted(headerEnv), headersHelper, tokenEnv])
}

/** A cached list belongs to all that decides what a server lists, but for the variables that hold no credential. */
export function idForCache(spec: Spec, target: Target, account: string | undefined): string {
  const common = [PACKAGE.version, spec.transport, spec.protocolVersion, spec.maxInstructionBytes, spec.skills]
  if (target.kind === 'http') {
    const { url, headers, headersHelper, auth, tls, oauth } = target
    const client = [oauth.clientId, oauth.scopes, oauth.issuer]
    return digest([common, url, headers, headersHelper, auth, tls.cert, ...client, account])
  }
  const { command, args, env, cwd } = target
  // `node server.js` is another server in each project; `npx package` is the same one everywhere.
  const local = spec.cwd || [command, ...args].some(word => word && !isAbsolute(word) && existsSync(resolve(cwd, word)))
  const credentials = Object.entries(env).filter(([, value]) => value && target.secrets.maskFault(value) !== value)
  return digest([common, command, args, credentials, local ? cwd : ''])
}
