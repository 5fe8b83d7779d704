// The `sandbox` setting: its keys, and the rules that they give. Each message completes the sentence "<key> must be …".
import * as v from 'valibot'
import { Fault } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { asMessage } from '../language/issues.ts'
import { t } from '../language/text.ts'
import { isObject, type JsonObject } from '../platform/json/json.ts'
import { closestWord } from '../platform/typos.ts'

const HOST = /^(\*|(\*\.)?[\w-]+(\.[\w-]+)*|\[[\da-f:.]+\])(:(?<port>[1-9]\d*))?$/i

const listOf = (item: v.GenericSchema<string>) =>
  v.optional(
    v.pipe(
      v.unknown(),
      v.transform(value => [value].flat()),
      v.array(item),
    ),
    [],
  )
const paths = listOf(
  v.pipe(
    v.string(asMessage(t`a path`)),
    v.transform(path => path.replace(/(?<=.)\/\*\*$/, '')),
    v.regex(/^[^*\0]+$/, asMessage(t`the path of one file or folder, with no *`)),
  ),
)
const hosts = listOf(
  v.pipe(
    v.string(asMessage(t`a host`)),
    v.trim(),
    v.check(
      host => Number(HOST.exec(host)?.groups!.port ?? 0) < 65_536 && HOST.test(host),
      asMessage(t`a host such as example.com, *.example.com or localhost:8080, with no scheme or path`),
    ),
  ),
)

const Filesystem = v.object({ allowWrite: paths, denyWrite: paths, denyRead: paths, allowRead: paths })
const Hosts = v.object({ allowedDomains: hosts, deniedDomains: hosts })

/** A map of keys, or else a flag. A union would not say which of the keys is wrong. */
const flagOr = <T extends v.GenericSchema>(map: T) =>
  v.lazy(input => (isObject(input) ? map : v.boolean(asMessage(t`true, false or a map of keys`))))

export type FilesystemRules = v.InferOutput<typeof Filesystem>
export type HostRules = v.InferOutput<typeof Hosts>

export interface SandboxRules {
  readonly filesystem: FilesystemRules
  /** True leaves it open. */
  readonly network: HostRules | true
}

const Rules = v.object({
  filesystem: v.optional(v.pipe(v.custom<object>(isObject, asMessage(t`a map of keys`)), Filesystem), {}),
  network: v.optional(
    v.pipe(
      flagOr(Hosts),
      v.transform(network => network || v.parse(Hosts, {})),
    ),
    false,
  ),
})

/** Undefined if the server has no sandbox. */
export const SandboxSetting = v.pipe(
  flagOr(Rules),
  v.transform((sandbox): SandboxRules | undefined => (sandbox === true ? v.parse(Rules, {}) : sandbox || undefined)),
)

/** The keys below `sandbox`. */
export const SANDBOX_KEYS: readonly string[] = Object.entries({ filesystem: Filesystem, network: Hosts }).flatMap(
  ([group, { entries }]) => [`sandbox.${group}`, ...Object.keys(entries).map(key => `sandbox.${group}.${key}`)],
)

const lastName = (key: string): string => key.split('.').at(-1)!

function unknownKeyFault(path: string): Fault {
  const name = closestWord(lastName(path), SANDBOX_KEYS.map(lastName), 2)
  const meant = SANDBOX_KEYS.find(key => lastName(key) === name) ?? t`one of ${SANDBOX_KEYS.join(', ')}`
  return new Fault('invalid-config', t`unknown setting "${excerpt(path, 60)}"`, t`use ${meant}`)
}

/** Merges key by key, at every depth. `sandbox: true` keeps the rules under it. */
export function mergeSandbox(under: unknown, over: unknown, path = 'sandbox'): unknown {
  if (!isObject(under)) return over ?? under
  if (!isObject(over)) return over === true && path === 'sandbox' ? under : (over ?? under)
  const merged = Object.keys(over).map(key => [key, mergeSandbox(under[key], over[key], `${path}.${key}`)])
  return { ...under, ...Object.fromEntries(merged) }
}

/** The value of `sandbox` that one key gives, such as `sandbox.network`. Any unknown key throws, as it may be a restriction. */
export function sandboxFrom(path: string, value: unknown): unknown {
  if (path !== 'sandbox' && !SANDBOX_KEYS.includes(path)) throw unknownKeyFault(path)
  const names = path.split('.').slice(1)
  const nested = (inner: unknown): unknown => names.reduceRight((below, name) => ({ [name]: below }), inner)
  if (!isObject(value) || names.length === 2) return nested(value ?? undefined)
  return Object.entries(value)
    .map(([key, inner]) => sandboxFrom(`${path}.${key}`, inner))
    .reduce((merged, part) => mergeSandbox(merged, part), nested({}) as JsonObject)
}
