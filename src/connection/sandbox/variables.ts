// The variables of a confined server, and of the programs that confine it. All pure.
import { join } from 'node:path'
import { LIB_FOLDER } from '../../platform/package.ts'
import type { ChildCommand } from '../../platform/processes/child.ts'
import { shellWord } from '../../platform/shell-word.ts'
import { VARIABLE_NAME } from '../../settings/schema.ts'

export const FETCH_THROUGH_PROXY = join(LIB_FOLDER, 'fetch-through-proxy.cjs')
/** Holds the script that starts the server. In a variable, other users of the machine cannot see its secrets. */
const START = 'DSH_MCP_START'
export const RUN_START_SCRIPT = `eval "$${START}"`

function without(env: NodeJS.ProcessEnv, isLeftOut: (name: string) => boolean): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !isLeftOut(name)))
}

/** npm reads its variables in any letter case, so each of `own` replaces every spelling. */
export function withOwnVariables(env: NodeJS.ProcessEnv, own: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const names = new Set(Object.keys(own).map(name => name.toLowerCase()))
  return { ...without(env, name => names.has(name.toLowerCase())), ...own }
}

/** Leaves the proxy variables to the library, which points them at our proxy. */
export function behindProxy(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return {
    ...without(env, name => /^(npm_config_)?(https?_|all_|no_?)?proxy$/i.test(name) && name.includes('_')),
    // The machine's loopback is behind the proxy too.
    NO_PROXY: '',
    no_proxy: '',
    NODE_USE_ENV_PROXY: '1',
    NODE_OPTIONS: `--require ${JSON.stringify(FETCH_THROUGH_PROXY)} ${env.NODE_OPTIONS ?? ''}`.trim(),
  }
}

/** A variable such as LD_PRELOAD would run code in the programs that make the sandbox. So the server's are set only inside. */
export function outerVariables({ command, args, env, cwd }: ChildCommand): NodeJS.ProcessEnv {
  const quoted = (word: string): string => shellWord(word, false)
  const exported = Object.entries(env).filter(([name, value]) => VARIABLE_NAME.test(name) && value !== undefined)
  const script = [
    `unset ${START}`,
    `cd ${quoted(cwd)} || exit`,
    ...exported.map(([name, value]) => `export ${name}=${quoted(value!)} 2>/dev/null`),
    `exec -- ${[command, ...args].map(quoted).join(' ')}`,
  ]
  // bash cannot set a name such as `my.key`, and reads one with a % as a function. With no SHLVL, it would run ~/.bashrc.
  const others = without(env, name => VARIABLE_NAME.test(name) || name.includes('%'))
  return { ...others, SHLVL: '1', [START]: script.join('\n') }
}
