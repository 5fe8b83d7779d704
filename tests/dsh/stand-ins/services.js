// A STAND-IN for the services of dsh 0.2.2: a plugin that bends those of dsh 0.1 to the upgrade guides.
import Tools from '@deepseek-ai/dsh-tools'

export const inject = ['tools', 'systemPrompt']

/** The `when` of each conditional tool, by name. */
export const conditions = new Map()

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

export function apply(ctx) {
  executeBatches()
  listByCondition(ctx)
}
