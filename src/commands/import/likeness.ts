// What an import compares of two servers: what each reaches, and how each is restricted. All pure.
import { withoutInputScope } from '../../inventory/dialects/placeholders.ts'
import { ANY_SEPARATOR } from '../../inventory/dialects/tool-rules.ts'
import { digest, isObject, type Json, type JsonObject } from '../../platform/json/json.ts'
import type { Spec } from '../../settings/schema.ts'
import { addressIn } from '../../settings/secrets/address.ts'
import { extractSecrets } from '../../settings/secrets/extract-secrets.ts'
import { secretsNamedIn } from '../../settings/secrets/secret-references.ts'

const SECRET = /\$\{secret:(\w+)\}/g

export interface Likeness {
  /** The program or the URL, without secrets. */
  readonly endpoint: string
  /** Its variables, headers and OAuth client, without secrets. */
  readonly variables: ReadonlySet<string>
  /** One for each thing that it may not do. */
  readonly limits: ReadonlySet<string>
  /** The same three, with the addresses in its secrets. It holds no secret, and a new token leaves it the same. */
  readonly fingerprint: string
  /** By its key, the whole of each value that holds a secret or an input. */
  readonly hidden: ReadonlyMap<string, string>
}

/** Time limits and the like are left out: they do not make it another server. */
function reachOf({ command, args, url, cwd, envFile, tokenEnv, headersHelper, oauth, ...spec }: Spec): JsonObject {
  // Importing adds this variable, and it says no more than `cwd`.
  const { CLAUDE_PROJECT_DIR: _, ...env } = spec.env
  const headers = Object.fromEntries([
    ...Object.entries(spec.headers).map(([name, value]) => [name.toLowerCase(), value]),
    ...Object.entries(spec.headerEnv).map(([name, variable]) => [name.toLowerCase(), `\${${variable}}`]),
    ...(tokenEnv ? [['authorization', `Bearer \${${tokenEnv}}`]] : []),
  ])
  const { clientId, scopes } = oauth
  const reach = { command, args, url, cwd, env, envFile, headers, headersHelper, clientId, scopes: scopes?.toSorted() }
  return JSON.parse(JSON.stringify(reach).replaceAll('${env:', '${'))
}

function byKey(reach: JsonObject): [key: string, text: string][] {
  const entry = (key: string, value: Json): [string, string] => [key, JSON.stringify(value)]
  return Object.entries(reach).flatMap(([key, value]) =>
    isObject(value) ? Object.entries(value).map(([name, item]) => entry(`${key}.${name}`, item)) : [entry(key, value)],
  )
}

function limitsOf({
  excludeTools = [],
  askTools = [],
  includeTools,
  workspaces,
  toolApproval,
  toolChanges,
  sandbox,
}: Spec): string[] {
  return [
    ...excludeTools.map(glob => `exclude ${glob}`),
    ...askTools.map(glob => `ask ${glob}`),
    ...(includeTools ? [`include ${includeTools.toSorted().join()}`] : []),
    ...(workspaces ? [`workspaces ${workspaces.toSorted().join()}`] : []),
    ...(toolApproval === 'always' ? ['ask always'] : []),
    ...(toolChanges === 'hold' ? ['hold'] : []),
    ...(sandbox ? [`sandbox ${JSON.stringify(sandbox)}`] : []),
  ].map(limit => limit.replaceAll(ANY_SEPARATOR, '_'))
}

/** `stored` has the values of the stored secrets that the settings name, where those can be read. */
export function likenessOf(spec: Spec, stored: ReadonlyMap<string, string> = new Map()): Likeness {
  const reach = reachOf(spec)
  const { settings, secrets } = extractSecrets('', reach, new Set(secretsNamedIn(reach)))
  const valueOf = (name: string): string | undefined => stored.get(name) ?? secrets[name]
  const hidden = new Map<string, string>()
  const [endpoint, variables, addresses]: [string[], string[], string[]] = [[], [], []]
  for (const [key, text] of byKey(settings)) {
    const values = Array.from(text.matchAll(SECRET), ([, name]) => valueOf(name!))
    const plain = withoutInputScope(text)
    if (values.length > 0 ? !values.includes(undefined) : plain !== text)
      hidden.set(
        key,
        text.replace(SECRET, (_, name: string) => valueOf(name)!),
      )
    addresses.push(...values.flatMap(value => addressIn(value ?? '') ?? []))
    const part = ['command', 'args', 'url', 'cwd'].includes(key) ? endpoint : variables
    part.push(`${key} ${plain.replace(SECRET, '')}`)
  }
  const limits = new Set(limitsOf(spec))
  const fingerprint = digest([endpoint, ...[variables, addresses, [...limits]].map(list => list.toSorted())]).slice(
    0,
    12,
  )
  return { endpoint: endpoint.join('\n'), variables: new Set(variables), limits, fingerprint, hidden }
}

/** Two tokens are two accounts. A value that only one of them has, or that cannot be read, tells nothing. */
export function haveSameSecrets(one: Likeness, other: Likeness): boolean {
  return [...one.hidden].every(([key, text]) => (other.hidden.get(key) ?? text) === text)
}
