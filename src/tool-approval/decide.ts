// Whether a call may run at once, or the user must be asked first.
import type { Tool } from '../catalog/catalog.ts'
import { toolMatcher } from '../catalog/tool-filter.ts'
import type { Spec } from '../config/schema.ts'

/** What the user has let a conversation do. */
export interface Permissions {
  readonly mode: 'read-only' | 'workspace-write' | 'full-access'
  readonly planMode: boolean
}

/** Why the user is asked. Stored allowances hold these words. */
export type Reason = 'read-only' | 'plan-mode' | 'askTools' | 'toolApproval' | 'destructive'

/** The user's lasting "yes" to one definition of one tool. */
export interface Allowance {
  readonly tool: string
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

export interface MustAsk {
  readonly action: 'ask'
  /** The most important first. */
  readonly reasons: readonly [Reason, ...Reason[]]
  readonly withNobodyToAsk: 'run' | 'refuse'
}

export type Decision = { readonly action: 'run' } | MustAsk

export interface CallFacts {
  readonly rules: ApprovalRules
  readonly tool: Tool
  /** A function, because most calls are decided without it. */
  readonly permissions: () => Permissions
  readonly allowances?: readonly Allowance[]
}

const RUN = { action: 'run' } as const

export function approvalRules({ serverName, toolApproval, allowTools = [], askTools = [] }: Spec): ApprovalRules {
  return {
    toolApproval,
    inAllowTools: toolMatcher(allowTools, serverName),
    inAskTools: toolMatcher(askTools, serverName),
  }
}

/** Changes when the tool's name, description or schemas do, or what it says of its own effects. */
export function definitionOf({ fingerprint, destructive }: Tool): string {
  return destructive ? `${fingerprint}.destructive` : fingerprint
}

export function decide({ rules, tool, permissions, allowances = [] }: CallFacts): Decision {
  const { toolApproval } = rules
  const inAskTools = rules.inAskTools(tool.name)
  const isExempt = toolApproval === 'never' || (toolApproval === 'auto' && tool.readOnly)
  if (!inAskTools && (isExempt || rules.inAllowTools(tool.name))) return RUN

  const { mode, planMode } = permissions()
  const writes = !tool.readOnly
  const applies: [Reason, boolean][] = [
    ['read-only', writes && mode === 'read-only'],
    ['plan-mode', writes && planMode],
    ['askTools', inAskTools],
    ['toolApproval', toolApproval === 'always'],
    ['destructive', writes && tool.destructive && mode === 'workspace-write'],
  ]
  const reasons = applies.filter(([, holds]) => holds).map(([reason]) => reason)
  const [first, ...others] = reasons
  if (!first) return RUN

  // `destructive` is the weakest reason. Any allowance covers it, and the tool runs if there is nobody to ask.
  const binding = reasons.filter(reason => reason !== 'destructive')
  const own = allowances.filter(given => given.tool === tool.name && given.definition === definitionOf(tool))
  if (own.length > 0 && binding.every(reason => own.some(({ despite }) => despite.includes(reason)))) return RUN
  return { action: 'ask', reasons: [first, ...others], withNobodyToAsk: binding.length > 0 ? 'refuse' : 'run' }
}
