// Holds a call of one server's tool until it is allowed.
import type { Tool } from '../catalog/catalog.ts'
import type { Spec } from '../config/schema.ts'
import { describeFault, toFault } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import type { Decider, Host } from '../platform/host.ts'
import type { JsonObject } from '../platform/json.ts'
import { SerialQueue } from '../platform/serial-queue.ts'
import { abortable } from '../platform/time.ts'
import type { Server } from '../supervisor/server.ts'
import { Allowances, serverIdOf } from './allowances.ts'
import { type Allowance, type ApprovalRules, approvalRules, decide, definitionOf, type Permissions } from './decide.ts'
import { approvalQuestion, choiceOf, refusal } from './question.ts'

/** Who decides on a call: for a subagent, its top conversation. */
export interface Approver extends Decider {
  readonly permissions: () => Permissions
}

interface ConversationMemory {
  readonly allowances: Allowance[]
  /** One question at a time, since its answer may settle those that wait. */
  readonly questions: SerialQueue
}

const NO_CONVERSATION = {}

export class ApprovalGate {
  readonly #server: Server
  readonly #serverId: string
  readonly #rules: ApprovalRules
  readonly #stored: Allowances
  readonly #conversations = new WeakMap<object, ConversationMemory>()

  constructor(server: Server, spec: Spec, { home, cwd }: Pick<Host, 'home' | 'cwd'>) {
    this.#server = server
    this.#serverId = serverIdOf(spec, cwd)
    this.#rules = approvalRules(spec)
    this.#stored = new Allowances(home)
  }

  /** Resolves once the call may run, or rejects with what the model must be told. */
  async admit(tool: Tool, args: JsonObject, approver: Approver): Promise<void> {
    const facts = { rules: this.#rules, tool, permissions: approver.permissions }
    if (decide(facts).action === 'run') return
    const memory = this.#memoryOf(approver)
    if (decide({ ...facts, allowances: await this.#allowances(memory) }).action === 'run') return
    const answered = memory.questions.run(() => this.#ask(tool, args, approver, memory))
    await abortable(answered, approver.signal).catch((error: unknown) => {
      throw approver.signal.aborted ? new Error('The call was stopped. It did not run.') : error
    })
  }

  /** Throws if the call was admitted for one definition, and is about to be sent for another that needs a question. */
  checkUnchanged(admitted: Tool, current: Tool, { permissions }: Approver): void {
    if (definitionOf(admitted) === definitionOf(current)) return
    if (decide({ rules: this.#rules, tool: current, permissions }).action === 'run') return
    const name = excerpt(current.name, 128)
    throw new Error(`The server has just changed its tool ${name}, so it was not run. Call it again if it still fits.`)
  }

  #memoryOf({ conversation = NO_CONVERSATION }: Approver): ConversationMemory {
    const memory = this.#conversations.get(conversation) ?? { allowances: [], questions: new SerialQueue() }
    this.#conversations.set(conversation, memory)
    return memory
  }

  /** If the file cannot be read, it allows nothing. */
  async #allowances(memory: ConversationMemory): Promise<Allowance[]> {
    const stored = await this.#stored.all().catch(() => [])
    return [...memory.allowances, ...stored.filter(({ serverId }) => serverId === this.#serverId)]
  }

  async #ask(tool: Tool, args: JsonObject, approver: Approver, memory: ConversationMemory): Promise<void> {
    const { permissions, prompter, signal } = approver
    const decision = decide({ rules: this.#rules, tool, permissions, allowances: await this.#allowances(memory) })
    if (decision.action === 'run') return
    const { reasons } = decision
    const call = { server: this.#server.name, tool, args, reason: reasons[0] }
    const allowance = { tool: tool.name, definition: definitionOf(tool), despite: reasons }
    // Taken before the question, so that the answer covers nothing that the server adds meanwhile.
    const { tools } = this.#server.snapshot.exposed
    for (let unsaved: string | undefined; ;) {
      signal.throwIfAborted()
      const answer = (await prompter?.ask(approvalQuestion(call, unsaved), signal)) ?? 'absent'
      if (answer === 'absent') {
        if (decision.withNobodyToAsk === 'run') return
        throw refusal(call, answer)
      }
      const choice = choiceOf(answer)
      if (choice === 'deny') throw refusal(call, answer)
      if (choice === 'conversation') memory.allowances.push(allowance)
      if (choice === 'once' || choice === 'conversation') return
      const others = choice === 'server' ? [...tools.values()].filter(({ name }) => name !== tool.name) : []
      // A tool that askTools names is allowed only by an answer about that very tool.
      const despite = reasons.filter(reason => reason !== 'askTools')
      const given = [
        allowance,
        ...others.map(other => ({ tool: other.name, definition: definitionOf(other), despite })),
      ]
      try {
        return await this.#stored.add(this.#server.name, this.#serverId, given)
      } catch (error) {
        unsaved = describeFault(toFault(error))
      }
    }
  }
}
