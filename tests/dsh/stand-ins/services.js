// A STAND-IN for the services of dsh 0.2.2: a plugin that bends those of dsh 0.1 to the upgrade guides.
import Tools from '@deepseek-ai/dsh-tools'

export const inject = ['tools', 'systemPrompt']

/** The `when` of each conditional tool, by name. */
const conditions = new Map()

const originalMethod = name => Tools.prototype[name]

/** Upgrade guide v0.2.1-rc.2/tool-executor-plugins: `execute` takes a batch of calls with their arguments as text. */
function executeBatches() {
  const executeOne = originalMethod('execute')
  Tools.prototype.checkGuards = () => undefined
  Tools.prototype.execute = async function ({ calls, agent, signal }) {
    const run = async ({ id: callId, name, arguments: text }) => ({
      callId,
      result: await executeOne.call(this, { callId, name, arguments: JSON.parse(text), agent, signal }),
    })
    return { results: await Promise.all(calls.map(run)) }
  }
}

/** Upgrade guide v0.2.1-rc.2/conditional-tools: `when` decides which tools are listed, and no listener sees the list. */
function listByCondition(ctx) {
  const register = originalMethod('register')
  Tools.prototype.register = function (definition, { when } = {}) {
    if (when) conditions.set(definition.name, when)
    else conditions.delete(definition.name)
    return register.call(this, definition)
  }
  const hideTools = async (assembly, _context, next) => {
    const tools = assembly.tools.filter(({ name }) => conditions.get(name)?.() ?? true)
    delete assembly.tools
    return { ...(await next()), tools }
  }
  ctx.on('system-prompt/assemble', hideTools, { prepend: true })
}

/** From 0.2.2 on, a step has only the tools that were there before its prompt was assembled. */
function fixToolsFirst(ctx) {
  const [tools, prompt] = [ctx.tools, ctx.systemPrompt].map(service => service[Symbol.for('cordis.original')])
  const assemble = Object.getPrototypeOf(prompt).assemble
  const fixedFor = new WeakMap()
  prompt.assemble = async function (context = {}) {
    if (!fixedFor.has(context))
      fixedFor.set(context, ['run_code', ...tools.schemas(context.scope).map(({ name }) => name)])
    const assembly = await assemble.call(this, context)
    return { ...assembly, tools: assembly.tools?.filter(({ name }) => fixedFor.get(context).includes(name)) }
  }
}

export function apply(ctx) {
  fixToolsFirst(ctx)
  executeBatches()
  listByCondition(ctx)
}
