// What a `tools/call` adds to any other call: finding the tool, restoring its arguments, and reading its result.
import { restoreArguments } from './arguments.ts'
import { type Catalog, type ExposedTools, lacksTasks, NEEDS_TASKS, type Tool } from '../catalog/catalog.ts'
import { withSavedFiles } from './results/result-files.ts'
import { isToolError, resultText, type ToolValue, toolValue, withNotes } from './results/result.ts'
import { describeFault, type Fault, RpcError } from '../fault/fault.ts'
import { withoutAsking } from '../fault/model-steps.ts'
import { excerpt } from '../fault/redact.ts'
import type { JsonObject } from '../platform/json/json.ts'
import { callLine } from '../connection/log/call-record.ts'
import type { ServerLog } from '../connection/log/server-log.ts'
import { needsLegacyRevision } from '../connection/transport/workarounds.ts'
import type { Call } from './call.ts'
import type { Caller } from './caller.ts'

const NOW_ON_LEGACY_REVISION =
  '[This tool needs an older MCP revision to ask the user its question. The server now uses that revision, so call the tool again. What the tool did before its question has already happened once.]'

interface ToolServer {
  readonly name: string
  readonly home: string
  readonly log: ServerLog
  listing(): { readonly catalog?: Catalog; readonly exposed: ExposedTools }
  run(call: Call): Promise<JsonObject>
  /** Present while a link that the server has printed waits for the user. */
  ownSignIn(): Fault | undefined
  /** False if that is no option. */
  useLegacyRevision(): Promise<boolean>
}

function callableTool(server: ToolServer, name: string): Tool {
  const { catalog, exposed } = server.listing()
  const tool = exposed.tools.get(name)
  if (tool && !lacksTasks(tool, catalog)) return tool
  const problem = tool ? `${NEEDS_TASKS.english}.` : 'is not available. Call mcp_status with this tool to see why.'
  throw new Error(`The tool "${excerpt(name, 128)}" of ${server.name} ${problem}`)
}

/** @see https://modelcontextprotocol.io/specification/2026-07-28/server/tools#calling-tools */
export async function runToolCall(
  name: string,
  args: JsonObject,
  caller: Caller,
  server: ToolServer,
): Promise<ToolValue> {
  const notes = new Set<string>()
  let wasModern = false
  let wasSent = false
  const call: Call = {
    send: (connection, sendOptions) => {
      // Looked up only now, because connecting may have brought a list in which the tool is gone or held.
      const tool = callableTool(server, name)
      wasModern = connection.modern
      const restored = restoreArguments(tool, args, {
        mirrorsHeaders: connection.mirrorsHeaders,
        onNote: note => notes.add(note),
      })
      // After the arguments, so that the user is not asked about a call that would be refused for them.
      caller.checkTool?.(tool)
      // If the call then succeeds, nothing else would say which tool a crash has met.
      if (wasSent) server.log.addEvent(callLine(name, 'sent again'))
      wasSent = true
      return connection.callTool(name, tool.listedSchema ?? tool.inputSchema, restored, sendOptions)
    },
    isRepeatable: () => {
      const tool = server.listing().exposed.tools.get(name)
      return tool !== undefined && (tool.readOnly || tool.idempotent)
    },
    note: line => notes.add(line),
  }

  let failure: Error
  try {
    const result = await server.run(call)
    const value = toolValue(result)
    if (!isToolError(result)) return withNotes(value, notes)
    failure = new Error(resultText({ ...value, content: await withSavedFiles(server.home, value.content) }))
  } catch (error) {
    if (!(error instanceof RpcError)) throw error
    failure = error
  }
  if (wasModern && needsLegacyRevision(failure.message, args) && (await server.useLegacyRevision())) {
    notes.add(NOW_ON_LEGACY_REVISION)
  }
  const ownSignIn = server.ownSignIn()
  if (ownSignIn) notes.add(`[${describeFault(caller.prompter ? ownSignIn : withoutAsking(ownSignIn))}]`)
  failure.message = [failure.message, ...notes].join('\n')
  throw failure
}
