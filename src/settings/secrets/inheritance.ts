// Which of dsh's variables a local server does not inherit.
import { Fault } from '../../fault/fault.ts'
import { classifyName } from '../../fault/recognize.ts'
import { t } from '../../language/text.ts'
import type { Host } from '../../platform/host.ts'
import { variableKey } from '../../platform/system.ts'
import type { Spec } from '../schema.ts'
import { classifyValue } from './classify.ts'
import { credentialVariables, SYSTEM_VARIABLE } from './credential-variables.ts'

const MAX_NAMES_IN_FAULT = 20
const OWN_TO_DSH = /^DSH_/i
/** The built-in bridge passes none of these on, whatever they hold, so no server gets more from us than from it. */
const WITHHELD_BY_DSH = /KEY|PASSWORD|SECRET|TOKEN/i

const PROXY = /(^|_)(https?|all|ftp|socks5?|no)_proxy$|^goproxy$/i
/** Java takes its proxy among its other options. */
const JAVA_PROXY = /(^|\s)-Dhttps?\.proxyHost=/
const LAUNCHER =
  /^(npm|pnpm|yarn|bun|corepack|deno|jsr|pipx?|pipenv|uv|poetry|pdm|conda|mamba|cargo|nuget|maven|mvnw)_/i
const REGISTRY = /registry|index|mirror|repo|source|channel|find_links|proxy|^jsr_url/i
/** These only read, since uv publishes with others. A token such as NPM_TOKEN can publish too. */
const REGISTRY_LOGIN = /^UV_INDEX_/i

/** Without it, a launcher would not get out, or would fetch a private name from a public registry. */
function isProxyOrRegistry(name: string, value: string): boolean {
  if (REGISTRY_LOGIN.test(name)) return true
  if (WITHHELD_BY_DSH.test(name) || ['credential', 'key'].includes(classifyName(name).kind)) return false
  return PROXY.test(name) || JAVA_PROXY.test(value) || (LAUNCHER.test(name) && REGISTRY.test(name))
}

/** The address of a proxy or a registry without its login, for a server that may have no secret. Undefined for any other variable. */
export function addressWithoutLogin(name: string, value: string): string | undefined {
  if (!/^\w+:\/\//.test(value) || !isProxyOrRegistry(name, value)) return undefined
  const address = value.replace(/(?<=:\/\/)[^/\s]*@/g, '')
  return classifyValue(address, name).secrets.length === 0 ? address : undefined
}

function isSecret(name: string, value: string): boolean {
  if (isProxyOrRegistry(name, value)) return false
  return WITHHELD_BY_DSH.test(name) || (!SYSTEM_VARIABLE.test(name) && classifyValue(value, name).secrets.length > 0)
}

export interface Inheritance {
  /** The secrets that it does not get: by their names, by their values, or since another row uses them as credentials. */
  readonly withheld: readonly string[]
  /** The variables that it gets although they may hold a secret. */
  readonly toMask: Readonly<Record<string, string>>
}

/** `env` has the server's own variables, which take the place of dsh's. */
export function inheritanceOf(spec: Spec, env: Readonly<Record<string, string>>, host: Host): Inheritance {
  const [replaced, ownCredentials] = [Object.keys(env), credentialVariables(spec)].map(
    names => new Set(names.map(variableKey)),
  )
  const ofOthers = new Set([...host.credentialVariables].map(variableKey).filter(key => !ownCredentials!.has(key)))
  const variables = Object.entries(host.environment()).flatMap(([name, value]) =>
    value && !OWN_TO_DSH.test(name) && !replaced!.has(variableKey(name)) ? [[name, value] as const] : [],
  )
  const withheld = variables.filter(([name, value]) => ofOthers.has(variableKey(name)) || isSecret(name, value))
  return {
    withheld: withheld.map(([name]) => name).sort(),
    toMask: Object.fromEntries(variables.filter(([name, value]) => isProxyOrRegistry(name, value))),
  }
}

export function isInherited(name: string, withheld: readonly string[], { unsetEnv = [] }: Spec): boolean {
  return !OWN_TO_DSH.test(name) && !withheld.includes(name) && !unsetEnv.includes(name)
}

/** Whether a server may get this variable only through `env`. An address that is not set now may have a password later. */
export function mayBeWithheld(name: string): boolean {
  return OWN_TO_DSH.test(name) || /UR[IL]|CONN/i.test(name) || isSecret(name, process.env[name] || 'unknown')
}

/** A server that lacks a variable may end, hang or refuse its handshake, and seldom says which one it was. */
export function withWithheld(error: unknown, withheld: readonly string[]): unknown {
  if (!(error instanceof Fault) || withheld.length === 0 || !['exited', 'timeout', 'protocol'].includes(error.cause))
    return error
  const names = withheld.length > MAX_NAMES_IN_FAULT ? [...withheld.slice(0, MAX_NAMES_IN_FAULT), '…'] : withheld
  const fix = t`${error.words.fix}. These variables are withheld as secrets, unless env names them: ${names.join(', ')}`
  return new Fault(error.cause, error.words.message, fix, error.details)
}
