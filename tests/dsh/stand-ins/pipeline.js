// A STAND-IN for `@deepseek-ai/dsh-tools/pipeline`, on top of the scheduler of dsh 0.1.
import { TOOL_RUNTIME_SCHEDULER } from '@deepseek-ai/dsh-tools'
import { conditions } from './services.js'

export class ToolExecutionPipeline {
  #scheduler
  #source

  constructor(ctx, source = {}) {
    this.#scheduler = ctx.tools[Symbol.for('cordis.original')][TOOL_RUNTIME_SCHEDULER]
    this.#source = source
  }

  async prepare(call) {
    // Only a look-up of the caller's own finds a conditional tool outside a step.
    const found = this.#source.get ? this.#source.get(call.name, call.agent) : !conditions.has(call.name)
    if (!found) throw new Error(`unknown tool "${call.name}"`)
    return this.#scheduler.prepare(call)
  }

  dispatch(exec) {
    return this.#scheduler.dispatch(exec)
  }

  async complete(exec, { kind, result }) {
    return kind === 'post-result' ? this.#scheduler.finalize(exec, result) : this.#scheduler.finish(exec, result)
  }
}
