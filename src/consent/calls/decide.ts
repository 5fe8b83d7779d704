// Whether a call may run at once, or the user must be asked first.
import type { Tool } from '../../catalog/catalog.ts'
import { toolMatcher } from '../../catalog/tool-filter.ts'
import type { Permit } from '../../connection/log/call-record.ts'
import type { Spec } from '../../settings/schema.ts'

/** What the user has let a conversation do. */
export interface Permissions {
  readonly mode: 'read-only' | 'workspace-write' | 'full-access'
  readonly planMode: boolean
}

/** Why the user is asked. Stored allowances hold these words. */
export type Reason = 'read-only' | 'plan-mode' | 'askTools' | 'toolApproval' | 'destructive'

/** The user's "yes" to one definition of one tool. */
export interface Allowance {
  /** See `definitionOf`. */
  readonly definition: string
  /** The reasons that the user was shown. Any other reason brings the question back. */
  readonly despite: readonly string[]
}

/** A server's settings, with their globs compiled. */
export interface ApprovalRules {
  readonly toolApproval: Spec['toolApproval']
  readonly inAllowTools: (name: string) => boolean
  readonly inAskTools: (name: string) => boolean
}

export function approvalRules({ serverName, toolApproval, allowTools = [], askTools = [] }: Spec): ApprovalRules {
  return {
    toolApproval,
    inAllowTools: toolMatcher(allowTools, serverName),
    inAskTools: toolMatcher(askTools, serverName),
  }
}

/** Changes when the tool's name, description or schemas do, or what it says of its own effects. */
export function definitionOf({ fingerprint, destructiveHint }: Tool): string {
  return destructiveHint ? `${fingerprint}.destructive` : fingerprint
}

/** Why a call needs the user's "yes", the most important first. `permissions` is a function, because most calls need none. */
export function reasonsToAsk(rules: ApprovalRules, tool: Tool, permissions: () => Permissions): Reason[] {
  const { toolApproval } = rules
  const inAskTools = rules.inAskTools(tool.name)
  const isExempt = toolApproval === 'never' || (toolApproval === 'auto' && tool.readOnly && !tool.destructive)
  if (!inAskTools && (isExempt || rules.inAllowTools(tool.name))) return []

  const { mode, planMode } = permissions()
  const applies: [Reason, boolean][] = [
    ['read-only', !tool.readOnly && mode === 'read-only'],
    ['plan-mode', !tool.readOnly && planMode],
    ['askTools', inAskTools],
    ['toolApproval', toolApproval === 'always'],
    ['destructive', tool.destructive && mode !== 'full-access'],
  ]
  return applies.filter(([, holds]) => holds).map(([reason]) => reason)
}

/** What allows a call for which there is no reason to ask. */
export function permitWithoutAsking(rules: ApprovalRules, tool: Tool): Permit {
  if (rules.toolApproval === 'never') return 'toolApproval'
  if (rules.inAllowTools(tool.name)) return 'allowTools'
  return tool.destructive ? 'fullAccess' : 'unneeded'
}

/** Those of the reasons that no allowance for this tool covers. */
export function openReasons(reasons: readonly Reason[], tool: Tool, allowances: readonly Allowance[]): Reason[] {
  const covered = allowances.flatMap(({ definition, despite }) => (definition === definitionOf(tool) ? despite : []))
  return reasons.filter(reason => !covered.includes(reason))
}
