// The host, as a running dsh provides it.
import { fileURLToPath } from 'node:url'
import type { CredentialRef } from '@deepseek-ai/dsh-credentials'
import { lookUpSecret } from '../connection/auth/store/look-up-secret.ts'
import { dotEnvPath, readDotEnv } from '../settings/dot-env.ts'
import { lookUpInDshCredentials, dshCredentialsPath } from '../settings/secrets/dsh-credentials.ts'
import { isSecretName } from '../settings/secrets/secret-references.ts'
import { forUser } from '../fault/model-steps.ts'
import { printable } from '../fault/redact.ts'
import { watch } from '../platform/files/files.ts'
import type { Host } from '../platform/host.ts'
import { stringOr } from '../platform/json/json.ts'
import { dshHome, profileIn, secretsPath } from '../platform/paths.ts'
import { detach, ignore, settlesWithin } from '../platform/time.ts'
import { type Context, willLoad } from './context.ts'
import { childProxyEnvironment, onCredentialsUpdated, rootOf } from './features.ts'
import { userDictionary } from './ui/language.ts'

const CREDENTIALS_WAIT_MS = 5000

export function homeOf(ctx: Context): string {
  return (ctx.get('dshHomePath') as (() => string) | undefined)?.() ?? dshHome()
}

export function createHost(ctx: Context, credentialVariables: ReadonlySet<string>): Host {
  const launch = ctx.get('launchEnvironment')
  const { baseUrl } = rootOf(ctx)
  const home = homeOf(ctx)

  /** dsh has copied the `.env` files into `process.env`. Its launch record tells which values came from them. */
  const sourceOf = (name: string): string => {
    const origin = launch?.get(name)
    return origin && origin.value === process.env[name] ? origin.source : 'process'
  }
  const variable = (name: string, trusted: boolean): string | undefined =>
    trusted && sourceOf(name) === 'project-env' ? launch?.getFrom(name, ['user-env'])?.value : process.env[name]

  /** dsh reads the home's `.env` only when it starts. We read it again, so that a new token needs no restart. */
  const currentVariable = async (name: string, trusted: boolean): Promise<string | undefined> => {
    const atStart = variable(name, trusted)
    const isFromHome = !atStart || sourceOf(name) === 'user-env' || (trusted && sourceOf(name) === 'project-env')
    return isFromHome ? stringOr((await readDotEnv(home))[name], atStart) : atStart
  }

  let arrival: Promise<unknown> | undefined
  /** At boot the service comes up a moment after our row does. */
  const credentials = async (): Promise<Context['credentials'] | undefined> => {
    if (!ctx.get('credentials') && willLoad(ctx, /dsh-credentials/)) {
      await (arrival ??= settlesWithin(
        CREDENTIALS_WAIT_MS,
        new Promise(resolve => {
          detach(Promise.resolve(ctx.inject(['credentials'], () => resolve(true))))
        }),
      ))
    }
    return ctx.get('credentials')
  }

  const host: Host = {
    home,
    profile: (baseUrl?.startsWith('file:') && profileIn(fileURLToPath(baseUrl))) || 'web',
    isOneShot: willLoad(ctx, /dsh-headless/),
    cwd: process.cwd(),
    credentialVariables,
    variable,
    environment: () => ({
      ...Object.fromEntries(Object.keys(process.env).map(name => [name, variable(name, true)])),
      ...childProxyEnvironment(),
    }),
    async lookUp(name, trusted) {
      if (isSecretName(name)) return lookUpSecret(name, host)
      const service = await credentials()
      if (!service) {
        const inherited = sourceOf(name) === 'process' ? process.env[name] : undefined
        return lookUpInDshCredentials(home, name, { inherited, dotEnv: await currentVariable(name, trusted) })
      }
      const found = await service.resolve(name as CredentialRef).catch(ignore)
      const isUsable = found && found.source !== 'user-env' && !(trusted && found.source === 'project-env')
      return isUsable ? found.value : currentVariable(name, trusted)
    },
    warn(line) {
      // dsh shows its logger nowhere, and stdout may be a protocol's.
      process.stderr.write(`mcp: ${forUser(printable(String(line))).replace(/\s+/g, ' ')}\n`)
    },
    dictionary: () => userDictionary(ctx),
  }
  return host
}

/** Calls `listener` whenever `host.lookUp` may give a new value, for as long as `ctx` lives. */
export function onSecretsChanged(ctx: Context, { home }: Host, listener: () => void): void {
  onCredentialsUpdated(ctx, listener)
  ctx.effect(() => watch(dotEnvPath(home), listener))
  ctx.effect(() => watch(secretsPath(home), listener))
  ctx.effect(() =>
    watch(dshCredentialsPath(home), () => {
      if (!ctx.get('credentials')) listener()
    }),
  )
}
