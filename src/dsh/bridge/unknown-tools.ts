// dsh answers a call to a tool that it does not have with only "unknown tool". If the tool is ours, we say what to do.
import type { ServerSnapshot } from '../../servers/snapshot.ts'
import { explainTool, isListed } from '../../servers/status/missing-tool.ts'
import type { Context, ToolExecution } from '../context.ts'
import { isRegistered } from '../features.ts'
import { snapshotsForModel } from '../own-tools/status-tools.ts'
import type { ServerRegistry } from '../server-registry.ts'
import { textBlock } from './binary-content.ts'

/** In Code Mode such a call never reaches the registry. It ends the program with JavaScript's own error. */
const MISSING_FUNCTION = /\btools\.([\w-]{1,128}) is not a function/

/** The name of the tool that was called and does not exist, if that is what the error is about. */
function unknownName({ name }: ToolExecution, code: string | undefined, message: string): string | undefined {
  if (code === 'UNKNOWN_TOOL') return name
  return code === 'CODE_RUN_FAILED' ? MISSING_FUNCTION.exec(message.split('\n', 1)[0]!)?.[1] : undefined
}

function adviceFor(ctx: Context, registry: ServerRegistry, name: string, { agent }: ToolExecution): string[] {
  const visible = registry.visibleTo(agent)
  const servers = snapshotsForModel(ctx, registry, visible)
  // Any other name is more likely a mistyped name of one of dsh's own tools.
  if (servers.length === 0 || !(name.startsWith('mcp__') || isListed(servers, name))) return []
  const offersIt = ({ exposed }: ServerSnapshot): boolean =>
    [...exposed.direct.values()].some(tool => tool.publicName === name)
  const isOfferedAnywhere = visible.some(server => offersIt(server.forWorkspace(undefined).snapshot))
  // If it is registered, and not only for other workspaces, this agent's restrictions hide it. We must not point to a way around them.
  if (servers.some(offersIt) || (isRegistered(ctx, name) && !isOfferedAnywhere)) return []
  return explainTool(servers, name).map(({ message }) => message)
}

export function explainUnknownTools(ctx: Context, registry: ServerRegistry): void {
  ctx.on('tools/post-execute', async (exec, result, next) => {
    const decision = await next()
    if (!result.isError || decision.kind !== 'accept' || 'content' in decision || 'value' in decision) return decision
    const name = unknownName(exec, result.error.info?.code, result.error.message)
    const advice = name === undefined ? [] : adviceFor(ctx, registry, name, exec)
    if (advice.length === 0) return decision
    return { ...decision, content: [textBlock([`Error: ${result.error.message}`, ...advice].join('\n'))] }
  })
}
