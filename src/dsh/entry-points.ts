// Where dsh calls our code for the model or the user. Any input ends in a result or an error.
import type { CommandResult } from '@deepseek-ai/dsh-commands'
import { rpcErrorText } from '../calls/results/result.ts'
import { describeFault, Fault, messageOf, RpcError } from '../fault/fault.ts'
import { printable } from '../fault/redact.ts'
import { isObject, type JsonObject, parseJson } from '../platform/json/json.ts'

/** dsh passes on arguments that it could not parse as a string. Running the tool without them would be a guess. */
export function argumentsOf(given: unknown): JsonObject {
  const value = typeof given === 'string' ? parseJson(given.trim() || '{}') : (given ?? {})
  if (isObject(value)) return value
  throw new Error('The arguments must be one JSON object. The tool was not run.')
}

/** dsh shows the model only the message of an error, so the cause and the fix go there. */
function errorForModel(error: unknown, server: unknown): unknown {
  // When the user presses Stop, dsh aborts with a plain object, which would be shown as "[object Object]".
  if (!(error instanceof Error)) return new Error('The call was stopped.')
  if (error instanceof RpcError) return new Error(rpcErrorText(error))
  if (!(error instanceof Fault)) return error
  return new Error(`${typeof server === 'string' ? `MCP server ${server}: ` : ''}${describeFault(error)}`)
}

/**
 * Wraps the body of a tool. The arguments are read before the body starts, and the body is awaited here, so no
 * rejection is left unhandled: that would end dsh. A fault names `server`, or else the server in the arguments.
 */
export function toolEntry<Execution, Value>(
  run: (args: JsonObject, exec: Execution) => Value | Promise<Value>,
  server?: string,
): (given: unknown, exec: Execution) => Promise<Value> {
  return async (given, exec) => {
    const args = argumentsOf(given)
    try {
      return await run(args, exec)
    } catch (error) {
      throw errorForModel(error, server ?? args.server)
    }
  }
}

/** Wraps the body of a slash command, so that a failure is its answer. */
export function commandEntry<Invocation>(
  run: (invocation: Invocation) => Promise<CommandResult>,
): (invocation: Invocation) => Promise<CommandResult> {
  return async invocation => {
    try {
      return await run(invocation)
    } catch (error) {
      return { kind: 'error', text: printable(messageOf(error)) }
    }
  }
}
