// A server's status as lines of text.
import { faultText } from '../../fault/fault.ts'
import { clauses, joined, listOf, recalled, t, Text, type Words } from '../../language/text.ts'
import { count } from '../../platform/plural.ts'
import { PRIVATE_FILE } from '../../platform/system.ts'
import { promptBytes, type PromptCost, totalCost } from './prompt-cost.ts'
import { CHANGE_KINDS } from './change-detail.ts'
import type { ChangeView, ServerStatus, SignInView } from './view.ts'

export function statusLine(status: ServerStatus<Words>): Text {
  const { name, state, toolCount, onDemand, auth, transport, attempt, retryInMs, fault } = status
  return joined(
    [
      `${name} [${state}]`,
      t`${count(toolCount, 'tool')}${onDemand ? t` on demand` : ''}`,
      `auth=${auth}`,
      transport,
      attempt !== undefined &&
        t`attempt ${attempt}, ${retryInMs ? t`next in ${Math.ceil(retryInMs / 1000)}s` : t`trying now`}`,
      fault && faultText(fault),
    ],
    ' · ',
  )
}

export function changeText({ added, changed, removed, instructions }: ChangeView): Text {
  const lists = [
    [CHANGE_KINDS.added, added],
    [CHANGE_KINDS.changed, changed],
    [CHANGE_KINDS.removed, removed],
  ] as const
  return clauses([
    ...lists.map(([how, names]) => names.length > 0 && joined([how, listOf(names)], ' ')),
    ...(instructions ? [t`changed instructions`] : []),
  ])
}

const STORES = {
  keyring: t`a file, encrypted under a key in the OS keyring`,
  file: PRIVATE_FILE,
  memory: t`memory only`,
}

function signInText(signIn: SignInView): Text {
  const { requestedScopes, grantedScopes, expiresAt, refreshable, store, dpop, identityProvider, redirectUri } = signIn
  return joined(
    [
      identityProvider && t`at the identity provider ${identityProvider}, for all its servers`,
      store
        ? t`scopes requested: ${requestedScopes.join(' ') || t`none`}; granted: ${grantedScopes.join(' ') || t`none`}`
        : t`none saved`,
      expiresAt && t`token expires ${expiresAt}${refreshable ? t` and renews itself` : ''}`,
      dpop && t`bound to a key (DPoP)`,
      store && t`kept in ${STORES[store]}`,
      redirectUri && t`redirect URI ${redirectUri}`,
    ],
    ' · ',
  )
}

/** Whatever needs attention besides a fault. `detailed` adds the folder and the sign-in. */
export function statusNotes(status: ServerStatus<Words>, detailed = false): Text[] {
  const { name, skipped = [], held, lastChange, warnings = [], signIn, privateFolder } = status
  const notes = [
    ...skipped.map(tool => t`skipped ${tool.name}: ${recalled(tool.reason)}`),
    held &&
      t`held: ${changeText(held)}. The user reviews this with /mcp get ${name}, and accepts it with /mcp approve ${name}`,
    lastChange && t`last change (${lastChange.at}): ${changeText(lastChange)}`,
    ...warnings.map(warning => t`note: ${warning}`),
    detailed && privateFolder && t`runs in: ${privateFolder}, since this workspace is not trusted`,
    detailed && signIn && t`sign-in: ${signInText(signIn)}`,
  ]
  return notes.filter(note => note instanceof Text)
}

export function statusText(status: ServerStatus<Words>, detailed = false): Text {
  return joined([statusLine(status), ...statusNotes(status, detailed)], '\n  ')
}

export function costText(cost: PromptCost): Text {
  const parts = [
    cost.directTools > 0 && t`${cost.toolBytes} for ${count(cost.directTools, 'direct tool')}`,
    cost.nameBytes > 0 && t`${cost.nameBytes} for the names of tools on demand`,
    cost.instructionBytes > 0 && t`${cost.instructionBytes} for instructions`,
  ].filter(Boolean)
  return t`prompt cost: ${promptBytes(cost)} bytes in each request${parts.length > 0 ? t` (${listOf(parts)})` : ''}`
}

/** One line for all servers, unless they add nothing. */
export function totalCostLines(statuses: readonly ServerStatus<Words>[]): Text[] {
  const total = totalCost(statuses.map(({ promptCost }) => promptCost))
  return promptBytes(total) > 0 ? [costText(total)] : []
}

/** In brackets after a server's name, a state is not translated: it is a code, as a cause is, and front ends colour it. */
const IN_STATE: Record<ServerStatus['state'], (servers: number) => Text> = {
  connecting: n => t`${n} connecting`,
  connected: n => t`${n} connected`,
  idle: n => t`${n} idle`,
  reconnecting: n => t`${n} reconnecting`,
  'needs-auth': n => t`${n} needs-auth`,
  failed: n => t`${n} failed`,
  disabled: n => t`${n} disabled`,
  unchecked: n => t`${n} unchecked`,
  removed: n => t`${n} removed`,
}

/** One line for all servers, which names those that need attention. */
export function summaryLine(statuses: readonly ServerStatus<Words>[]): Text {
  if (statuses.length === 0) return t`No MCP server is configured.`
  const troubledFirst = statuses.toSorted((a, b) => Number(!a.fault) - Number(!b.fault))
  const groups = [...Map.groupBy(troubledFirst, ({ state }) => state)].map(([state, group]) => {
    const troubled = group.filter(({ fault }) => fault).map(({ name }) => name)
    return joined([IN_STATE[state](group.length), troubled.length > 0 && t` (${listOf(troubled)})`])
  })
  const tools = statuses.reduce((sum, { toolCount }) => sum + toolCount, 0)
  return t`${count(statuses.length, 'MCP server')}, ${count(tools, 'tool')}: ${listOf(groups)}`
}
