// What the user is asked before tools run.
import type { Tool } from '../../catalog/catalog.ts'
import { excerpt, visibleJson } from '../../fault/redact.ts'
import type { Answer, Question } from '../../platform/host.ts'
import type { JsonObject } from '../../platform/json/json.ts'
import { paragraphs, soleChoice } from '../../platform/question.ts'
import type { Reason } from './decide.ts'

/** More would make the page slow. */
const MAX_SHOWN_CHARS = 200_000

/** Short arguments take one line, which leaves room for the options. */
const MAX_LINE_LENGTH = 90

export const CHOICES = {
  once: 'Allow once',
  conversation: 'Allow this server in this conversation',
  tool: 'Always allow this tool',
  server: "Always allow this server's tools",
  deny: 'Deny',
} as const
const ALWAYS_THESE_TOOLS = 'Always allow these tools'

export type ApprovalChoice = keyof typeof CHOICES

export const BECAUSE: Record<Reason, string> = {
  'read-only': 'this conversation is Read Only, and the tool is not marked read-only',
  'plan-mode': 'this conversation is in plan mode, and the tool is not marked read-only',
  askTools: "the tool is in the server's askTools",
  toolApproval: 'the server has toolApproval: always',
  destructive: 'the tool is marked as destructive',
}

export interface ProposedCall {
  readonly server: string
  readonly tool: Tool
  readonly args: JsonObject
  readonly reasons: readonly Reason[]
  /** Those of `reasons` that the user has not allowed yet. There is at least one. */
  readonly open: readonly Reason[]
}

export function nameOf({ server, tool }: ProposedCall): string {
  return `${excerpt(tool.name, 128)} of the MCP server ${server}`
}

function argumentsText({ args }: ProposedCall): string {
  const line = visibleJson(args)
  return line.length <= MAX_LINE_LENGTH ? line : visibleJson(args, 2)
}

/** One card for calls of one server. `unsaved` says why the last answer could not be saved. */
export function approvalQuestion(calls: readonly [ProposedCall, ...ProposedCall[]], unsaved?: string): Question {
  const [first] = calls
  const share = Math.floor(MAX_SHOWN_CHARS / calls.length)
  const texts = calls.map(argumentsText)
  const hidden = texts.reduce((sum, text) => sum + Math.max(0, text.length - share), 0)
  const shown = calls.map(
    ({ tool }, at) => `${calls.length > 1 ? `${excerpt(tool.name, 128)} ` : ''}${texts[at]!.slice(0, share)}`,
  )
  const reasons = [...new Set(calls.flatMap(call => call.reasons))].map(reason => BECAUSE[reason])
  const isOneTool = calls.every(({ tool }) => tool.name === first.tool.name)
  return {
    title:
      calls.length === 1 ? `Run ${nameOf(first)}?` : `Run ${calls.length} calls of the MCP server ${first.server}?`,
    text: paragraphs(
      unsaved && `Your answer was not saved, and nothing has run: ${unsaved}`,
      `Asked because ${reasons.join(', and because ')}.`,
      hidden > 0 && `The last ${hidden} characters of the arguments are not shown.`,
    ),
    verbatim: shown.join('\n'),
    options: Object.values({ ...CHOICES, tool: isOneTool ? CHOICES.tool : ALWAYS_THESE_TOOLS }),
  }
}

/** Only a chosen option allows. Typed text never does, whatever it says. */
export function choiceOf(answer: Answer | 'dismissed'): ApprovalChoice {
  const label = soleChoice(answer)
  if (label === ALWAYS_THESE_TOOLS) return 'tool'
  return (Object.keys(CHOICES) as ApprovalChoice[]).find(choice => CHOICES[choice] === label) ?? 'deny'
}
