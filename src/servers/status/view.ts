// A server's state as data. The model, the user and other plugins all get this one view.
import type { OAuthView } from '../../connection/auth/oauth/oauth.ts'
import { scopeList } from '../../connection/auth/oauth/scope-list.ts'
import { lacksTasks, NEEDS_TASKS, type Skipped } from '../../catalog/catalog.ts'
import { unmatchedGlobNotes } from '../../catalog/tool-filter.ts'
import type { Change } from '../../consent/tool-changes/compare.ts'
import type { Spec } from '../../settings/schema.ts'
import { authMode, needsNoUser } from '../../settings/spec.ts'
import { faultText, type FaultView } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { t, type Words } from '../../language/text.ts'
import type { ServerSnapshot, ServerState } from '../snapshot.ts'
import { type PromptCost, promptCost } from './prompt-cost.ts'

/** A server decides how long its lists are, so a view shows only their start. */
const MAX_LISTED = 20

export interface ChangeView {
  /** ISO 8601. */
  at: string
  added: string[]
  changed: string[]
  removed: string[]
  instructions: boolean
}

export interface SignInView {
  issuer?: string
  requestedScopes: string[]
  grantedScopes: string[]
  /** ISO 8601. */
  expiresAt?: string
  refreshable: boolean
  store?: OAuthView['store']
  /** The token is bound to a key. */
  dpop?: true
  /** Where the sign-in is, under the enterprise grant. */
  identityProvider?: string
  redirectUri?: string
}

export interface ServerStatus<Wording extends Words = string> {
  name: string
  state: ServerState['tag']
  /** `unknown` when the settings are not valid. */
  transport: 'stdio' | 'streamable-http' | 'sse' | 'unknown'
  auth: 'none' | 'bearer' | 'oauth'
  toolCount: number
  /** The names of its skills in dsh. */
  skills?: string[]
  fault?: FaultView<Wording>
  /** While reconnecting: the number of the next attempt, and the wait for it. */
  attempt?: number
  retryInMs?: number
  protocolVersion?: string
  onDemand?: true
  promptCost: PromptCost
  /** The trusted workspace that a local server runs in. */
  workspace?: string
  /** Where it runs instead, since the workspace is not trusted. */
  privateFolder?: string
  signIn?: SignInView
  skipped?: Skipped[]
  /** What waits for approval under `toolChanges: hold`. */
  held?: ChangeView
  lastChange?: ChangeView
  warnings?: Wording[]
}

function names(list: readonly string[]): string[] {
  const shown = list.slice(0, MAX_LISTED).map(name => excerpt(name, 64))
  return list.length > MAX_LISTED ? [...shown, `and ${list.length - MAX_LISTED} more`] : shown
}

export function changeView({ at, added, changed, removed, instructions }: Change): ChangeView {
  const lists = { added: names(added), changed: names(changed.map(({ name }) => name)), removed: names(removed) }
  return { at: new Date(at).toISOString(), ...lists, instructions }
}

function signInView({ grant, serverGrant, identityProvider, store, redirectUri }: OAuthView): SignInView {
  const { server, tokens, requestedScope } = serverGrant ?? {}
  return {
    issuer: server && excerpt(server.issuer),
    requestedScopes: scopeList(excerpt(requestedScope ?? '', 1000)),
    // A reply without a scope grants what was asked (RFC 6749, section 5.1).
    grantedScopes: scopeList(excerpt((tokens && (tokens.scope ?? requestedScope)) ?? '', 1000)),
    expiresAt: tokens?.expiresAt === undefined ? undefined : new Date(tokens.expiresAt).toISOString(),
    refreshable: store === 'memory' || grant?.tokens?.refresh !== undefined,
    store: grant && store,
    dpop: tokens?.type && true,
    identityProvider: identityProvider && excerpt(identityProvider),
    redirectUri,
  }
}

function warningsOf(snapshot: ServerSnapshot): Words[] {
  const { spec, state, catalog, review, oauth, plainHttpHost, refusal, warnings } = snapshot
  const tokens = oauth?.grant?.tokens
  const skipped = catalog?.skipped.length ?? 0
  const { listFault, signInFault } = state.tag === 'connected' ? state : {}
  const unrunnable = catalog?.tools.filter(tool => lacksTasks(tool, catalog)).map(({ name }) => name) ?? []
  const toolNames = catalog?.tools.map(({ name }) => name)
  return [
    ...warnings,
    ...(catalog?.notes ?? []),
    ...(spec && toolNames ? unmatchedGlobNotes(spec, toolNames) : []),
    unrunnable.length > 0 && t`cannot be run: ${names(unrunnable).join(', ')} (each ${NEEDS_TASKS})`,
    review.problem,
    refusal && t`${refusal.words.message}. To change that, ${refusal.words.fix}`,
    plainHttpHost &&
      t`credentials go to ${plainHttpHost} over plain http, where others on the network can read them; use https if the server offers it`,
    skipped > MAX_LISTED && t`${skipped} tools were skipped in all`,
    listFault && t`the tool list is out of date (${faultText(listFault)})`,
    signInFault && t`some tools need a sign-in (${faultText(signInFault)})`,
    tokens?.expiresAt !== undefined &&
      !tokens.refresh &&
      !(spec && needsNoUser(spec.oauth)) &&
      t`the provider gave no refresh token, so the sign-in ends when its token does; it may want prompt: consent or access_type: offline in oauth.authorizationParams`,
  ].filter((warning): warning is Words => Boolean(warning))
}

function configured(spec: Spec | undefined): Pick<ServerStatus, 'transport' | 'auth'> {
  if (!spec) return { transport: 'unknown', auth: 'none' }
  const mode = authMode(spec)
  return {
    transport: spec.transport ?? (spec.command ? 'stdio' : 'streamable-http'),
    auth: mode === 'auto' ? 'none' : mode,
  }
}

/** The status for a user: its words can still be put into their language. */
export function statusForUser(snapshot: ServerSnapshot): ServerStatus<Words> {
  const { name, state, fault, spec, catalog, review, exposed, oauth } = snapshot
  const negotiated = state.tag === 'connected' ? state.negotiated : undefined
  const { transport, auth } = configured(spec)
  const warnings = warningsOf(snapshot)
  return {
    name,
    state: state.tag,
    transport: negotiated?.transport ?? transport,
    auth: oauth ? 'oauth' : auth,
    toolCount: exposed.tools.size,
    skills: exposed.skills.length > 0 ? names(exposed.skills.map(skill => skill.name)) : undefined,
    fault: fault?.words,
    ...(state.tag === 'reconnecting' && {
      attempt: state.failures + 1,
      retryInMs: Math.max(0, Math.round((state.retryAt ?? 0) - performance.now())),
    }),
    protocolVersion: negotiated?.protocolVersion,
    onDemand: snapshot.onDemand || undefined,
    promptCost: promptCost(snapshot),
    workspace: snapshot.workspace,
    privateFolder: snapshot.privateFolder,
    signIn: oauth && signInView(oauth),
    skipped: catalog?.skipped.length ? catalog.skipped.slice(0, MAX_LISTED) : undefined,
    held: review.held && changeView(review.held),
    lastChange: review.lastChange && changeView(review.lastChange),
    warnings: warnings.length > 0 ? warnings : undefined,
  }
}

/** The status as plain JSON, in English. The host refuses a value with undefined members. */
export function statusOf(snapshot: ServerSnapshot): ServerStatus {
  return JSON.parse(JSON.stringify(statusForUser(snapshot)))
}
