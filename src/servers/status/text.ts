// A server's status as lines of text.
import { describeFault } from '../../fault/fault.ts'
import type { Words } from '../../language/text.ts'
import { count } from '../../platform/plural.ts'
import { PRIVATE_FILE } from '../../platform/system.ts'
import { promptBytes, type PromptCost, totalCost } from './prompt-cost.ts'
import type { ChangeView, ServerStatus, SignInView } from './view.ts'

export function statusLine(status: ServerStatus<Words>): string {
  const { name, state, toolCount, onDemand, auth, transport, attempt, retryInMs, fault } = status
  return [
    `${name} [${state}]`,
    `${count(toolCount, 'tool')}${onDemand ? ' on demand' : ''}`,
    `auth=${auth}`,
    transport,
    attempt && `attempt ${attempt}, ${retryInMs ? `next in ${Math.ceil(retryInMs / 1000)}s` : 'trying now'}`,
    fault && describeFault(fault),
  ]
    .filter(Boolean)
    .join(' · ')
}

export function changeText({ added, changed, removed, instructions }: ChangeView): string {
  const lists = Object.entries({ added, changed, removed }).filter(([, names]) => names.length > 0)
  return [
    ...lists.map(([how, names]) => `${how} ${names.join(', ')}`),
    ...(instructions ? ['changed instructions'] : []),
  ].join('; ')
}

const STORES = {
  keyring: 'a file, encrypted under a key in the OS keyring',
  file: PRIVATE_FILE,
  memory: 'memory only',
}

function signInText(signIn: SignInView): string {
  const { requestedScopes, grantedScopes, expiresAt, refreshable, store, dpop, identityProvider, redirectUri } = signIn
  return [
    identityProvider && `at the identity provider ${identityProvider}, for all its servers`,
    store
      ? `scopes requested: ${requestedScopes.join(' ') || 'none'}; granted: ${grantedScopes.join(' ') || 'none'}`
      : 'none saved',
    expiresAt && `token expires ${expiresAt}${refreshable ? ' and renews itself' : ''}`,
    dpop && 'bound to a key (DPoP)',
    store && `kept in ${STORES[store]}`,
    redirectUri && `redirect URI ${redirectUri}`,
  ]
    .filter(Boolean)
    .join(' · ')
}

/** Whatever needs attention besides a fault. `detailed` adds the folder and the sign-in. */
export function statusNotes(status: ServerStatus<Words>, detailed = false): string[] {
  const { name, skipped = [], held, lastChange, warnings = [], signIn, privateFolder } = status
  const notes = [
    ...skipped.map(tool => `skipped ${tool.name}: ${tool.reason}`),
    held &&
      `held: ${changeText(held)}. The user reviews this with /mcp get ${name}, and accepts it with /mcp approve ${name}`,
    lastChange && `last change (${lastChange.at}): ${changeText(lastChange)}`,
    ...warnings.map(warning => `note: ${warning}`),
    detailed && privateFolder && `runs in: ${privateFolder}, since this workspace is not trusted`,
    detailed && signIn && `sign-in: ${signInText(signIn)}`,
  ]
  return notes.filter(note => typeof note === 'string')
}

export function statusText(status: ServerStatus<Words>, detailed = false): string {
  return [statusLine(status), ...statusNotes(status, detailed)].join('\n  ')
}

export function costText(cost: PromptCost): string {
  const parts = [
    cost.directTools > 0 && `${cost.toolBytes} for ${count(cost.directTools, 'direct tool')}`,
    cost.nameBytes > 0 && `${cost.nameBytes} for the names of tools on demand`,
    cost.instructionBytes > 0 && `${cost.instructionBytes} for instructions`,
  ].filter(Boolean)
  return `prompt cost: ${promptBytes(cost)} bytes in each request${parts.length > 0 ? ` (${parts.join(', ')})` : ''}`
}

/** One line for all servers, unless they add nothing. */
export function totalCostLines(statuses: readonly ServerStatus<Words>[]): string[] {
  const total = totalCost(statuses.map(({ promptCost }) => promptCost))
  return promptBytes(total) > 0 ? [costText(total)] : []
}

/** One line for all servers, which names those that need attention. */
export function summaryLine(statuses: readonly ServerStatus<Words>[]): string {
  if (statuses.length === 0) return 'No MCP server is configured.'
  const troubledFirst = statuses.toSorted((a, b) => Number(!a.fault) - Number(!b.fault))
  const groups = [...Map.groupBy(troubledFirst, ({ state }) => state)].map(([state, group]) => {
    const troubled = group.filter(({ fault }) => fault).map(({ name }) => name)
    return `${group.length} ${state}${troubled.length > 0 ? ` (${troubled.join(', ')})` : ''}`
  })
  const tools = statuses.reduce((sum, { toolCount }) => sum + toolCount, 0)
  return `${count(statuses.length, 'MCP server')}, ${count(tools, 'tool')}: ${groups.join(', ')}`
}
