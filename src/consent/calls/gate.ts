// Lets a call of one server's tool go out only if it is allowed at that very moment, and asks the user if it is not.
import { isDeepStrictEqual } from 'node:util'
import type { ExposedTools, Tool } from '../../catalog/catalog.ts'
import { CallRecord, type Permit } from '../../connection/log/call-record.ts'
import { ServerLog } from '../../connection/log/server-log.ts'
import type { Spec } from '../../settings/schema.ts'
import { faultText, toFault } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import type { Words } from '../../language/text.ts'
import type { Answer, Decider, Host } from '../../platform/host.ts'
import type { JsonObject } from '../../platform/json/json.ts'
import { SerialQueue } from '../../platform/serial-queue.ts'
import { abortable, ignore, sleep } from '../../platform/time.ts'
import {
  Allowances,
  folderOf,
  identityOf,
  isFor,
  type RunsIn,
  type ServerIdentity,
  type StoredAllowance,
} from './allowances.ts'
import {
  type Allowance,
  type ApprovalRules,
  approvalRules,
  definitionOf,
  openReasons,
  type Permissions,
  permitWithoutAsking,
  type Reason,
  reasonsToAsk,
} from './decide.ts'
import { approvalQuestion, type ApprovalChoice, choiceOf, type ProposedCall } from './question.ts'
import { refusal, unattendedFix } from './refusal.ts'

/** Calls that start together reach the gate within this time, and then share a card. */
const GATHER_MS = 15

export interface ToolCall {
  readonly id: string
  readonly tool: Tool
  readonly args: JsonObject
  readonly from?: Words
}

/** Who decides on a call: for a subagent, its top conversation. */
export interface Approver extends Decider {
  readonly conversationId: string
  readonly permissions: () => Permissions
  /** The calls of this server that the model has already written, and that dsh will start after this one. */
  readonly laterCalls: () => ToolCall[]
}

/** What the gate needs of a `Server`. */
interface GatedServer {
  readonly name: string
  readonly snapshot: RunsIn & {
    readonly exposed: ExposedTools
    readonly addresses?: string
    readonly state: { readonly tag: string }
  }
}

type AskedCall = ToolCall & ProposedCall
type Send<T> = (check: (tool: Tool) => void) => Promise<T>
/** What the user's answer allows for the call that it was given for. */
type Answered = Allowance & { readonly permit: Permit }

interface Conversation {
  /** One question at a time, since its answer may settle those that wait. */
  readonly questions: SerialQueue
  readonly waiting: Set<ToolCall>
  /** The calls that a card has shown, and that have not yet come for its answer. */
  answered: { readonly call: AskedCall; readonly answer: Answer | 'dismissed' }[]
}

/** Ends an attempt before anything is sent. */
class NotYetAllowed extends Error {
  readonly didNotRun = true
  readonly tool: Tool

  constructor(tool: Tool) {
    super('the call is not allowed yet')
    this.tool = tool
  }
}

const NO_CONVERSATION = {}

export class ApprovalGate {
  readonly #server: GatedServer
  readonly #spec: Spec
  readonly #host: Host
  readonly #rules: ApprovalRules
  readonly #stored: Allowances
  readonly #log: ServerLog
  readonly #conversations = new WeakMap<object, Conversation>()
  readonly #printedFixes = new Set<string>()

  constructor(server: GatedServer, spec: Spec, host: Host) {
    this.#server = server
    this.#spec = spec
    this.#host = host
    this.#rules = approvalRules(spec)
    this.#stored = new Allowances(host)
    this.#log = ServerLog.of(host.home, spec)
  }

  /** `send` must call `check` right before each request. Rejects with what the model must be told if the call is refused. */
  run<T>(call: ToolCall, approver: Approver, send: Send<T>): Promise<T> {
    const record = new CallRecord(this.#log, call.tool.name)
    return record.of(this.#sendWhenAllowed(call, approver, send, record), approver.signal)
  }

  async #sendWhenAllowed<T>(call: ToolCall, approver: Approver, send: Send<T>, record: CallRecord): Promise<T> {
    const once: Answered[] = []
    const check = (tool: Tool): void => {
      record.permit = this.#permitNow(tool, approver, once)
      if (!record.permit) throw new NotYetAllowed(tool)
    }
    for (;;) {
      try {
        return await send(check)
      } catch (error) {
        if (!(error instanceof NotYetAllowed)) throw error
        const { tool } = error
        if (
          tool.fingerprint !== call.tool.fingerprint ||
          once.some(({ definition }) => definition !== definitionOf(tool))
        )
          throw new Error(
            `The server has just changed its tool ${excerpt(tool.name, 128)}, so it was not run. Call it again if it still fits.`,
          )
        once.push(...(await this.#admit({ ...call, tool }, approver)))
        record.restartClock()
        if (this.#server.snapshot.state.tag === 'removed')
          throw new Error(
            `The user changed, removed or took back the MCP server ${this.#server.name} while this call waited. It did not run. See mcp_status.`,
          )
      }
    }
  }

  /** Undefined if the call may not be sent. */
  #permitNow(tool: Tool, approver: Approver, once: readonly Answered[]): Permit | undefined {
    const reasons = reasonsToAsk(this.#rules, tool, approver.permissions)
    if (reasons.length === 0) return permitWithoutAsking(this.#rules, tool)
    const open = openReasons(reasons, tool, once)
    if (open.length === 0) return once.at(-1)!.permit
    const stored = this.#stored.unchanged ?? []
    const isCoveredBy = (some: readonly StoredAllowance[]): boolean =>
      this.#open(open, tool, approver, some).length === 0
    if (isCoveredBy(stored.filter(({ conversation }) => conversation === undefined))) return 'always'
    return isCoveredBy(stored) ? 'conversation' : undefined
  }

  get #identity(): ServerIdentity {
    return identityOf(this.#spec, this.#server.snapshot.addresses, this.#host.cwd)
  }

  /** Any "always" covers the weakest reason, `destructive`. */
  #open(reasons: Reason[], tool: Tool, { conversationId }: Approver, stored: readonly StoredAllowance[]): Reason[] {
    const identity = this.#identity
    const own = stored.filter(one => isFor(identity, one) && (one.conversation ?? conversationId) === conversationId)
    return openReasons(
      reasons,
      tool,
      own.map(one => (one.conversation ? one : { ...one, despite: [...one.despite, 'destructive'] })),
    )
  }

  /** If the file cannot be read, it allows nothing. */
  async #readStored(): Promise<readonly StoredAllowance[]> {
    const [stored, identity] = [await this.#stored.all().catch(() => []), this.#identity]
    if (identity.addresses !== undefined && stored.some(one => isFor(identity, one) && one.addresses === undefined))
      await this.#stored.complete(identity).catch(ignore)
    return stored
  }

  /** Resolves to what the user has allowed for this call alone. */
  async #admit(call: ToolCall, approver: Approver): Promise<Answered[]> {
    if (!this.#asked(call, approver, await this.#readStored())) return []
    const { conversation: key = NO_CONVERSATION, signal } = approver
    const conversation = this.#conversations.get(key) ?? {
      questions: new SerialQueue(),
      waiting: new Set(),
      answered: [],
    }
    this.#conversations.set(key, conversation)
    conversation.waiting.add(call)
    try {
      return await abortable(
        conversation.questions.run(() => this.#decide(call, approver, conversation)),
        signal,
      )
    } catch (error) {
      throw signal.aborted ? new Error('The call was stopped. It did not run.') : error
    } finally {
      conversation.waiting.delete(call)
    }
  }

  /** Undefined if the call needs no question. */
  #asked(call: ToolCall, approver: Approver, stored: readonly StoredAllowance[]): AskedCall | undefined {
    const reasons = reasonsToAsk(this.#rules, call.tool, approver.permissions)
    const open = this.#open(reasons, call.tool, approver, stored)
    return open.length > 0 ? { ...call, server: this.#server.name, reasons, open } : undefined
  }

  async #decide(waiting: ToolCall, approver: Approver, conversation: Conversation): Promise<Answered[]> {
    const isThis = (other: ToolCall): boolean =>
      other.id === waiting.id &&
      definitionOf(other.tool) === definitionOf(waiting.tool) &&
      isDeepStrictEqual(other.args, waiting.args)
    if (!conversation.answered.some(({ call }) => isThis(call))) {
      if (approver.prompter) await sleep(GATHER_MS, approver.signal)
      const stored = await this.#readStored()
      const first = this.#asked(waiting, approver, stored)
      if (!first) return []
      const others = [...conversation.waiting, ...approver.laterCalls()].filter(
        (other, at, all) =>
          other.id !== waiting.id &&
          all.findIndex(({ id }) => id === other.id) === at &&
          !conversation.answered.some(({ call }) => call.id === other.id),
      )
      const calls: [AskedCall, ...AskedCall[]] = [
        first,
        ...others.flatMap(other => this.#asked(other, approver, stored) ?? []),
      ]
      const answer = await this.#ask(calls, approver)
      conversation.answered = calls.map(call => ({ call, answer }))
    }
    const [{ call, answer }] = conversation.answered.splice(
      conversation.answered.findIndex(one => isThis(one.call)),
      1,
    ) as [Conversation['answered'][0]]
    const choice = choiceOf(answer)
    if (choice === 'deny') throw refusal(call, answer)
    const permit = choice === 'tool' || choice === 'server' ? 'always' : choice
    return [{ definition: definitionOf(call.tool), despite: call.reasons, permit }]
  }

  /** Resolves once the answer is saved, if it is one that lasts. */
  async #ask(calls: [AskedCall, ...AskedCall[]], approver: Approver): Promise<Answer | 'dismissed'> {
    const { prompter, signal } = approver
    // Taken before the question, so that the answer covers nothing that the server adds meanwhile.
    const [identity, tools] = [this.#identity, [...this.#server.snapshot.exposed.tools.values()]]
    for (let unsaved: Words | undefined; ;) {
      signal.throwIfAborted()
      const answer = (await prompter?.ask(approvalQuestion(calls, unsaved), signal)) ?? 'absent'
      if (answer === 'absent') throw this.#refuseUnattended(calls[0])
      const choice = choiceOf(answer)
      if (choice === 'once' || choice === 'deny') return answer
      try {
        const conversation = choice === 'conversation' ? approver.conversationId : undefined
        await this.#stored.add(identity, allowedBy(choice, calls, tools), {
          conversation,
          ranIn: folderOf(this.#server.snapshot),
        })
        return answer
      } catch (error) {
        unsaved = faultText(toFault(error))
      }
    }
  }

  #refuseUnattended(call: AskedCall): Error {
    const fix = unattendedFix(call, this.#spec, this.#host)
    if (!this.#printedFixes.has(fix))
      this.#host.warn(
        `${call.server}: ${excerpt(call.tool.name, 128)} was refused, since nobody can be asked. To allow it: ${fix}`,
      )
    this.#printedFixes.add(fix)
    return refusal(call, { fix })
  }
}

/** A tool that askTools names is allowed only by an "always" on a card that shows that very tool. */
function allowedBy(
  choice: ApprovalChoice,
  calls: readonly ProposedCall[],
  tools: readonly Tool[],
): { tool: Tool; despite: Reason[] }[] {
  const shown = calls.map(({ tool, reasons }) => ({ tool, despite: [...reasons] }))
  if (choice === 'tool') return shown
  const despite = [...new Set(calls.flatMap(({ reasons }) => reasons))].filter(reason => reason !== 'askTools')
  const all = despite.length > 0 ? tools.map(tool => ({ tool, despite })) : []
  return choice === 'server' ? [...all, ...shown] : all
}
