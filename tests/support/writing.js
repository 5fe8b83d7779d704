// The real filesystem server, and each way in which a model can make it write a file.
import { readdirSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { NEWER_DSH, row } from './dsh.js'
import { official } from './stdio-server.js'
import { tempDir } from './util.js'

export const CODE_MODE = { DSH_TOOLS_MODE: NEWER_DSH ? 'ptc' : 'code' }
const CHILD_TASK = 'child task'

export function filesystem() {
  const folder = realpathSync(tempDir())
  const server = official('filesystem', folder)
  const input = name => ({ path: join(folder, name), content: 'written' })
  return {
    rows: [row({ serverName: 'files', ...server }), row({ serverName: 'far', ...server, toolLoading: 'on-demand' })],
    written: () => readdirSync(folder).sort((a, b) => a.localeCompare(b)),
    list: { call: 'mcp__files__list_directory', args: { path: folder } },
    direct: name => ({ call: 'mcp__files__write_file', args: input(name) }),
    throughCall: name => ({ call: 'mcp_call', args: { server: 'far', tool: 'write_file', arguments: input(name) } }),
  }
}

/** A Code Mode program that makes these calls, and returns a line for each. */
export function program(...steps) {
  const calls = steps.map(
    ({ call, args }) => `await tools.${call}(${JSON.stringify(args)}).then(() => 'ran', e => e.message)`,
  )
  return { call: 'run_code', args: { code: `return [${calls.join()}].join('\\n')`, description: 'Write' } }
}

export const SUBAGENT = {
  call: 'subagent',
  args: { description: 'child', prompt: CHILD_TASK, ...(!NEWER_DSH && { run_in_background: false }) },
}

/**
 * One script for a conversation and its subagents. On dsh 0.2 a subagent runs in the background: the parent ends its
 * turn, and takes its next step when the subagent's end wakes it.
 */
export function withSubagents(parentSteps, childSteps) {
  const [parent, child] = [[...parentSteps], [...childSteps]]
  let hasJustDelegated = false
  function step({ messages }) {
    const isChild = messages.some(
      ({ role, content }) => role === 'user' && (content[0]?.text ?? content).startsWith?.(CHILD_TASK),
    )
    if (isChild) return child.shift() ?? { text: 'child done' }
    const next = hasJustDelegated && NEWER_DSH ? { text: 'waiting' } : (parent.shift() ?? { text: 'done' })
    hasJustDelegated = next === SUBAGENT
    return next
  }
  return Array(2 * (parent.length + child.length) + 4).fill(step)
}
