// Servers as the page shows them.
import { toolFilter } from '../catalog/tool-filter.ts'
import { credentialsIn } from '../commands/account.ts'
import { cacheNotes } from '../connection/sandbox/own-folder.ts'
import { type Dictionary, recalled, t, translate } from '../language/text.ts'
import type { Host } from '../platform/host.ts'
import { credentialsFolder } from '../platform/paths.ts'
import type { Spec } from '../settings/schema.ts'
import { credentialVariables } from '../settings/secrets/credential-variables.ts'
import { extractSecrets } from '../settings/secrets/extract-secrets.ts'
import { excerpt, MASK } from '../fault/redact.ts'
import { promptBytes, promptCost, toolCost } from '../servers/status/prompt-cost.ts'
import { serversFilePath } from '../inventory/sources/servers-file.ts'
import { statusForUser, statusOf } from '../servers/status/view.ts'
import type { ServerSnapshot } from '../servers/snapshot.ts'
import type { Job } from './jobs.ts'
import type { PageContext } from './page-context.ts'
import { faultForUser } from './problem.ts'
import {
  BULLETS,
  type ServerDetail,
  type ServerSummary,
  type SignInStep,
  type SkillSummary,
  type ToolSummary,
} from './protocol.ts'
import { formOf } from './settings/form-view.ts'
import { withoutSecretNames } from './settings/hidden-text.ts'
import { isOffByPattern } from './tool-switch.ts'

const MAX_NAME_LENGTH = 128
const MAX_DESCRIPTION_LENGTH = 400

function printedStep({ printedLink, state }: ServerSnapshot): SignInStep | undefined {
  const unanswerable = { login: state.tag !== 'connected' }
  return printedLink && { ...printedLink, printed: { takesAddress: false }, unanswerable }
}

type Address = Pick<ServerSummary, 'target' | 'hasKey'>

/** Finding secrets is the slow part of the list, which is asked for every second. */
const addresses = new WeakMap<Spec, Address>()

function addressOf(spec: Spec): Address {
  if (addresses.has(spec)) return addresses.get(spec)!
  const { url = '', command = '', args, headers, headerEnv, tokenEnv } = spec
  const { settings } = extractSecrets('', { url, args: [command, ...args], headers: headers as Record<string, string> })
  const [program = '', ...words] = settings.args as string[]
  const line = url
    ? (settings.url as string)
    : [program, ...words].map(word => word.replace(/^([A-Za-z]:)?[\\/].*[\\/](?=.)/, '')).join(' ')
  const address = {
    target: excerpt(withoutSecretNames(line)).replaceAll(MASK, BULLETS),
    hasKey:
      Boolean(url) &&
      (JSON.stringify(settings).includes('${secret:') ||
        credentialVariables({ url, headers, headerEnv, tokenEnv }).length > 0),
  }
  addresses.set(spec, address)
  return address
}

export function serverSummaryOf(
  snapshot: ServerSnapshot,
  job: Job | undefined,
  shadowed: boolean,
  dictionary: Dictionary,
): ServerSummary {
  const { name, spec, state, oauth, active, review } = snapshot
  const retryInMs = state.tag === 'reconnecting' ? statusOf(snapshot).retryInMs : undefined
  const fault = state.tag === 'connected' ? state.signInFault : snapshot.fault
  return {
    name,
    state: state.tag === 'removed' || state.tag === 'unchecked' ? 'disabled' : state.tag,
    ...(spec ? addressOf(spec) : { hasKey: false }),
    active,
    shadowed,
    isFileFault: snapshot.listed?.standing === 'unreadable',
    toolCount: snapshot.exposed.tools.size,
    fault: fault && { ...faultForUser(fault.words, dictionary), needsSignIn: fault.remedy === 'sign-in' },
    retryInSeconds: retryInMs ? Math.ceil(retryInMs / 1000) : undefined,
    hasHeldChanges: review.held !== undefined,
    signedIn: oauth && oauth.grant?.tokens !== undefined,
    running: job?.action.type,
    signInStep: job?.signInStep ?? printedStep(snapshot),
  }
}

const BY_NAME = new Intl.Collator('en', { numeric: true })

export function inListOrder(servers: readonly ServerSummary[]): ServerSummary[] {
  return servers.toSorted((a, b) => Number(b.isFileFault) - Number(a.isFileFault) || BY_NAME.compare(a.name, b.name))
}

/** `tools` are some of the server's own. */
export function toolsOf({ spec, catalog, exposed }: ServerSnapshot, tools = catalog?.tools ?? []): ToolSummary[] {
  if (!spec) return []
  const keptOutBy = toolFilter(spec)
  const isLocked = isOffByPattern(spec)
  const stateOf = (name: string): ToolSummary['state'] => {
    if (exposed.tools.has(name)) return exposed.direct.has(name) ? 'direct' : 'on-demand'
    if (!keptOutBy(name)) return 'held'
    return isLocked(name) ? 'off-by-pattern' : 'off'
  }
  return tools.map(tool => ({
    name: tool.name,
    label: excerpt(tool.name, MAX_NAME_LENGTH),
    description: excerpt(tool.description, MAX_DESCRIPTION_LENGTH),
    readOnly: tool.readOnly,
    state: stateOf(tool.name),
    promptBytes: exposed.tools.has(tool.name) ? toolCost(exposed, tool).promptBytes : 0,
  }))
}

export function skillsOf({ exposed }: ServerSnapshot): SkillSummary[] {
  return exposed.skills.map(({ name, description }) => ({
    name,
    description: excerpt(description, MAX_DESCRIPTION_LENGTH),
  }))
}

async function hasSignIn({ home }: Host, { name, active, spec, oauth }: ServerSnapshot): Promise<boolean> {
  if (active || spec?.command) return oauth?.grant?.tokens !== undefined
  const key = spec?.oauth.credentialKey ?? name
  return (await credentialsIn(credentialsFolder(home))).some(({ envelope }) => envelope?.credentialKey === key)
}

function originOf({ home, profile }: Host, { listed }: ServerSnapshot): ServerDetail['origin'] {
  const { kind, file = serversFilePath(home) } = listed!.origin
  return kind === 'serversFile' || kind === 'configFile' ? { kind, place: file } : { kind: 'row', place: profile }
}

export async function detailOf({ host, dictionary }: PageContext, snapshot: ServerSnapshot): Promise<ServerDetail> {
  const { transport, protocolVersion, signIn, warnings = [], skipped = [] } = statusForUser(snapshot)
  return {
    origin: originOf(host, snapshot),
    transport,
    protocolVersion,
    scopes: signIn?.grantedScopes ?? [],
    warnings: [
      ...warnings,
      ...(snapshot.dataNotes?.() ?? []),
      ...cacheNotes(host.home, snapshot.spec),
      ...skipped.map(({ name, reason }) => t`skipped ${name}: ${recalled(reason)}`),
    ].map(warning => translate(warning, dictionary)),
    promptBytes: promptBytes(promptCost(snapshot)),
    inPrivateFolder: snapshot.privateFolder !== undefined,
    hasSignIn: await hasSignIn(host, snapshot),
    form: await formOf(host, snapshot.name, snapshot.listed!),
  }
}
