// The messages of the tasks extension. The SDK declares the extension. Its own reader refuses a task for one odd field,
// and its polling ends with the connection, so tasks are read here and followed in supervisor/task.ts.
// @see https://modelcontextprotocol.github.io/ext-tasks/
import { Fault, RpcError, TextError } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { t, type Text } from '../../language/text.ts'
import { isObject, type Json, type JsonObject, stringOr } from '../../platform/json/json.ts'
import { normalizeElicitation } from './forms.ts'
import { MAX_QUESTIONS, normalizeError, unusableQuestion } from './normalize.ts'

const DEFAULT_POLL_INTERVAL_MS = 1000

export type Task =
  /** `questions` holds the params of each elicitation that the task waits for, by its key. */
  | { readonly status: 'running'; readonly pollIntervalMs: number; readonly questions: ReadonlyMap<string, JsonObject> }
  | { readonly status: 'completed'; readonly result: JsonObject }
  | { readonly status: 'failed'; readonly error: Error }

function unusableTask(problem: Text): Fault {
  return new Fault('protocol', t`the server's task ${problem}`, t`update the server, or report this to its author`)
}

function questionsIn(inputRequests: Json | undefined): Map<string, JsonObject> {
  const requests = isObject(inputRequests) ? Object.entries(inputRequests) : []
  try {
    if (requests.length > MAX_QUESTIONS) throw new TextError(t`it has more than ${MAX_QUESTIONS} parts`)
    return new Map(
      requests.map(([key, request]) => {
        if (!isObject(request) || request.method !== 'elicitation/create')
          throw new TextError(t`it is not an elicitation`)
        return [key, normalizeElicitation(request.params)]
      }),
    )
  } catch (error) {
    throw unusableQuestion(error)
  }
}

export function taskIdOf({ taskId }: JsonObject): string {
  if (typeof taskId !== 'string') throw unusableTask(t`has no taskId`)
  return taskId
}

/** Reads the result of `tasks/get`. */
export function readTask({ status, statusMessage, pollIntervalMs, inputRequests, result, error }: JsonObject): Task {
  switch (status) {
    case 'working':
    case 'input_required':
      return {
        status: 'running',
        pollIntervalMs: typeof pollIntervalMs === 'number' ? pollIntervalMs : DEFAULT_POLL_INTERVAL_MS,
        questions: questionsIn(status === 'working' ? undefined : inputRequests),
      }
    case 'completed':
      if (!isObject(result)) throw unusableTask(t`was completed without a result`)
      return { status, result }
    case 'failed': {
      // Under revision 2025-11-25 a tool's own error made its task fail, and some servers still report it so.
      if (!error && isObject(result)) return { status: 'completed', result: { ...result, isError: true } }
      const { code, message, data } = normalizeError(error ?? null)
      return { status, error: new RpcError(code, message || stringOr(statusMessage, 'the task failed'), data) }
    }
    case 'cancelled': {
      const reason = excerpt(stringOr(statusMessage, 'it gave no reason'))
      return {
        status: 'failed',
        error: new Error(`The server cancelled the task (${reason}). It may have run in part.`),
      }
    }
    default:
      throw unusableTask(t`has the unknown status "${excerpt(stringOr(status, ''), 40)}"`)
  }
}
