// What the user is asked before tools run.
import type { Tool } from '../../catalog/catalog.ts'
import { excerpt } from '../../fault/redact.ts'
import { joined, sentences, t, type Text, type Words } from '../../language/text.ts'
import type { Answer, Question } from '../../platform/host.ts'
import type { JsonObject } from '../../platform/json/json.ts'
import { soleChoice } from '../../platform/question.ts'
import { argumentRows } from './argument-rows.ts'
import type { Reason } from './decide.ts'

/** More would make the page slow. */
const MAX_SHOWN_CHARS = 200_000

export const CHOICES = {
  once: t`Allow once`,
  conversation: t`Allow this server in this conversation`,
  tool: t`Always allow this tool`,
  server: t`Always allow this server's tools`,
  deny: t`Deny`,
} as const
const ALWAYS_THESE_TOOLS = t`Always allow these tools`

export type ApprovalChoice = keyof typeof CHOICES

export const BECAUSE: Record<Reason, Text> = {
  'read-only': t`this conversation is Read Only, and the tool is not marked read-only`,
  'plan-mode': t`this conversation is in plan mode, and the tool is not marked read-only`,
  askTools: t`the tool is in the server's askTools`,
  toolApproval: t`the server has toolApproval: always`,
  destructive: t`the tool is marked as destructive`,
}

export interface ProposedCall {
  readonly server: string
  readonly tool: Tool
  readonly args: JsonObject
  /** Names the subagent that makes it, if one does. */
  readonly from?: Words
  readonly reasons: readonly Reason[]
  /** Those of `reasons` that the user has not allowed yet. There is at least one. */
  readonly open: readonly Reason[]
}

export const toolNameOf = ({ tool }: ProposedCall): string => excerpt(tool.name, 128)

/** One card for calls of one server. `unsaved` says why the last answer could not be saved. */
export function approvalQuestion(calls: readonly [ProposedCall, ...ProposedCall[]], unsaved?: Words): Question {
  const [first] = calls
  const share = Math.floor(MAX_SHOWN_CHARS / calls.length)
  const shown = calls.map(call => ({ tool: toolNameOf(call), from: call.from, ...argumentRows(call.args, share) }))
  const hidden = shown.reduce((sum, call) => sum + call.hidden, 0)
  const reasons = [...new Set(calls.flatMap(call => call.reasons))].map(reason => BECAUSE[reason])
  const isOneTool = calls.every(({ tool }) => tool.name === first.tool.name)
  return {
    kind: 'approval',
    title:
      calls.length === 1
        ? t`Run ${toolNameOf(first)} of the MCP server ${first.server}?`
        : t`Run ${calls.length} calls of the MCP server ${first.server}?`,
    problem: unsaved && t`Your answer was not saved, and nothing has run: ${unsaved}`,
    text: sentences(
      t`Asked because ${joined(reasons, t`, and because `)}.`,
      hidden > 0 && t`The last ${hidden} characters of the arguments are not shown.`,
    ),
    calls: shown,
    options: Object.values({ ...CHOICES, tool: isOneTool ? CHOICES.tool : ALWAYS_THESE_TOOLS }),
    typing: t`Or tell the model what to do instead`,
  }
}

/** Only a chosen option allows. Typed text never does, whatever it says. */
export function choiceOf(answer: Answer | 'dismissed'): ApprovalChoice {
  const option = soleChoice(answer)
  if (option === ALWAYS_THESE_TOOLS) return 'tool'
  return (Object.keys(CHOICES) as ApprovalChoice[]).find(choice => CHOICES[choice] === option) ?? 'deny'
}
