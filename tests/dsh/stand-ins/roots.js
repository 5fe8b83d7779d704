// A STAND-IN for the tools service of dsh 0.2.3-alpha.3 in Code Mode, on top of that for 0.2.2.
// Upgrade guide v0.2.3-alpha.2/tool-registry-roots: `schemas` and `when` are gone, `get` finds only `run_code`, and only
// a root registry is shown the registrations. dsh 0.1 needs the old methods itself, so they change only for our plugin.
import Tools from '@deepseek-ai/dsh-tools'

function isCalledByPlugin() {
  const callers = new Error().stack.split('\n').slice(1)
  return /\/lib\/chunks\//.test(callers.find(line => !/stand-ins|cordis|<anonymous>\)/.test(line)))
}

export const inject = ['tools']

export function apply() {
  const [get, schemas, register] = ['get', 'schemas', 'register'].map(name => Tools.prototype[name])
  Object.defineProperty(Tools.prototype, 'schemas', {
    get: () => (isCalledByPlugin() ? undefined : schemas),
  })
  Tools.prototype.get = function (name, scope) {
    return name !== 'run_code' && isCalledByPlugin() ? undefined : get.call(this, name, scope)
  }
  Tools.prototype.register = function (definition) {
    return register.call(this, definition)
  }
  if (process.env.STAND_IN_WITHOUT_ROOTS) return
  Tools.prototype.setRoot = function (registry) {
    const tools = this[Symbol.for('cordis.original')]
    return registry.include({ get: (name, scope) => get.call(tools, name, scope) })
  }
}
