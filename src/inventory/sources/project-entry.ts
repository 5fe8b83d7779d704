// One entry of a workspace's own .mcp.json: what it may set, and what the user is shown of it. All pure.
import { t, type Text } from '../../language/text.ts'
import type { ListedServer } from './config-file.ts'
import { keysWithOAuth, normalize } from '../../settings/keys.ts'
import { namesIn } from '../../settings/placeholders.ts'
import { textsIn } from '../../settings/texts.ts'
import { listedEntry } from './read-row.ts'
import { type Spec, VARIABLE_NAME } from '../../settings/schema.ts'
import { Fault } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { digest, isObject, type Json } from '../../platform/json/json.ts'
import type { ProjectEntry } from '../../consent/project-approval.ts'

/** Nobody reads a longer one before approving it. */
const MAX_ENTRY_LENGTH = 8000

/**
 * Every other key is refused, so a new one is safe until it is added here. Left out on purpose are those that loosen
 * asking, read a file or a sign-in, run a helper with all of the user's variables, choose whom a token is for, put a
 * proxy between, or raise a limit that protects dsh.
 */
const ALLOWED_KEYS = [
  ['transport', 'protocolVersion', 'disabled', 'expandTemplates', 'lifecycle', 'idleDisconnectMs'],
  ['command', 'args', 'env', 'unsetEnv', 'cwd', 'sandbox'],
  ['url', 'headers', 'auth', 'tokenEnv', 'headerEnv'],
  ['connectTimeoutMs', 'discoveryTimeoutMs', 'toolCallTimeoutMs', 'maxToolCallMs', 'maxConcurrentCalls'],
  ['toolLoading', 'alwaysLoadTools', 'includeTools', 'excludeTools', 'askTools', 'toolChanges', 'skills'],
  ['oauth.scopes', 'oauth.offlineAccess', 'oauth.clientId', 'oauth.clientSecretEnv', 'oauth.authServerMetadataUrl'],
  ['oauth.callbackHost', 'oauth.callbackPort', 'oauth.callbackPath'],
].flat()

const STORED_SECRET = /\$\{(?:env:)?(?:secret|credential):/

function sorted(value: Json): Json {
  if (!isObject(value)) return value
  return {
    pairs: Object.keys(value)
      .sort()
      .map(key => [key, sorted(value[key]!)]),
  }
}

function variablesOf(spec: Spec): string[] {
  const texts = spec.expandTemplates === false ? [] : textsIn(spec)
  const inText = texts.flatMap(namesIn)
  return [...new Set([...inText, ...textsIn([spec.tokenEnv, spec.headerEnv, spec.oauth.clientSecretEnv])])].sort()
}

export function refusedEntry(folder: string, name: string, fault: Fault): ProjectEntry {
  return { folder, name, settings: {}, digest: '', variables: [], spec: fault, warnings: [] }
}

export function projectEntry(folder: string, name: string, listed: ListedServer): ProjectEntry {
  const { settings, place, path } = listed
  const refused = (fault: Fault): ProjectEntry => ({ ...refusedEntry(folder, name, fault), path })
  const refuse = (problem: Text, fix: Text): ProjectEntry =>
    refused(new Fault('invalid-config', t`${problem} (${place})`, fix))
  const ownServerFix = t`take that out of the file, or add the server as your own with dsh-mcp add`
  if (JSON.stringify(settings).length > MAX_ENTRY_LENGTH)
    return refuse(t`the entry is longer than ${MAX_ENTRY_LENGTH} characters`, t`shorten it, so that it can be read`)

  const { spec, warnings } = listedEntry(name, listed)
  if (spec instanceof Fault) return refused(spec)
  const key = keysWithOAuth(normalize(settings, [])).find(one => !ALLOWED_KEYS.includes(one))
  if (key) return refuse(t`a project's file may not set ${excerpt(key, 60)}`, ownServerFix)
  const variables = variablesOf(spec)
  if (textsIn(spec).some(text => STORED_SECRET.test(text)) || !variables.every(name => VARIABLE_NAME.test(name)))
    return refuse(t`a project's file may not name a stored secret`, ownServerFix)

  // Its sign-in is this workspace's alone, so it never gets one that the user made for another server.
  const oauth = { ...spec.oauth, credentialKey: `${name} of project ${digest(folder)}` }
  const own = { ...spec, oauth, workspace: folder, project: folder }
  return { folder, name, path, settings, digest: digest(sorted(settings)), variables, spec: own, warnings }
}
