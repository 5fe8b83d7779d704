// A STAND-IN for `@deepseek-ai/dsh-tools/pipeline`, on top of the scheduler of dsh 0.1.
import { TOOL_RUNTIME_SCHEDULER } from '@deepseek-ai/dsh-tools'

export class ToolExecutionPipeline {
  #tools
  #source
  #remove

  constructor(ctx, source) {
    this.#tools = ctx.tools[Symbol.for('cordis.original')]
    this.#source = source
  }

  /** The real one runs whatever its source gives. That of dsh 0.1 can run only what is registered. */
  async prepare(call) {
    const definition = this.#source.get(call.name, call.agent)
    if (!definition) throw new Error(`unknown tool "${call.name}"`)
    if (!this.#tools.get(call.name)) this.#remove = this.#tools.register(definition)
    else if (this.#tools.setRoot && call.name.startsWith('mcp__fx__')) throw new Error('every model sees this tool')
    return this.#tools[TOOL_RUNTIME_SCHEDULER].prepare(call)
  }

  dispatch(exec) {
    return this.#tools[TOOL_RUNTIME_SCHEDULER].dispatch(exec)
  }

  async complete(exec, { kind, result }) {
    const scheduler = this.#tools[TOOL_RUNTIME_SCHEDULER]
    try {
      return await (kind === 'post-result' ? scheduler.finalize(exec, result) : scheduler.finish(exec, result))
    } finally {
      this.#remove?.()
    }
  }
}
