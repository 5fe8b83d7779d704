// The SDK refuses a whole message for one odd field. These functions give it a version that it accepts.
import type { JSONRPCRequest } from '@modelcontextprotocol/client'
import { Fault, RPC_CODES, TextError, wordsOf } from '../../fault/fault.ts'
import { t } from '../../language/text.ts'
import { isObject, type Json, type JsonObject, mapValues, stringOr, stringsIn } from '../../platform/json/json.ts'
import { normalizeElicitation } from './forms.ts'
import { SERVER_INFO_META_KEY } from './revisions.ts'

/** How many questions of one server may be open at once, and how many one result may hold. */
export const MAX_QUESTIONS = 64
/** How many times in a row a server may ask again after a question was declined or cancelled. */
export const MAX_REPEATED_QUESTIONS = 10

/** Valid as the result of every method but those of the handshake. */
const EMPTY_RESULT = {
  resultType: 'complete',
  ttlMs: 0,
  cacheScope: 'private',
  completion: { values: [] },
  ...Object.fromEntries(
    ['tools', 'content', 'resources', 'resourceTemplates', 'contents', 'prompts', 'messages'].map(key => [key, []]),
  ),
}

function objectOrEmpty(value: Json | undefined): JsonObject {
  return isObject(value) ? value : {}
}

/** Servers write an empty capability as `[]` (PHP does) or `true`, and a missing one as `null`. */
function capabilitiesOf(declared: Json | undefined): JsonObject {
  const { extensions, ...others } = objectOrEmpty(declared)
  const present = ['tools', 'resources', 'prompts', 'logging', 'completions'].filter(name => others[name])
  const flags = (name: string): JsonObject => mapValues(objectOrEmpty(others[name]), flag => flag === true)
  return {
    ...Object.fromEntries(present.map(name => [name, flags(name)])),
    extensions: mapValues(objectOrEmpty(extensions), objectOrEmpty),
  }
}

function serverInfoOf(info: Json | undefined): JsonObject {
  const { name, title, description, version } = objectOrEmpty(info)
  return {
    name: stringOr(name, ''),
    title: stringOr(title, ''),
    description: stringOr(description, ''),
    version: typeof version === 'number' ? String(version) : stringOr(version, ''),
  }
}

function describeServer({ capabilities, instructions }: JsonObject): JsonObject {
  return { capabilities: capabilitiesOf(capabilities), instructions: stringOr(instructions, '') }
}

export function unusableQuestion(error: unknown): Fault {
  const message = t`the server's question cannot be shown: ${wordsOf(error)}`
  return new Fault('protocol', message, t`update the server, or report this to its author`)
}

export function keepsAsking(): Fault {
  const message = t`the server keeps asking for input that was not given`
  return new Fault('protocol', message, t`call the tool where the user can answer its question, or do without it`)
}

/** @see https://modelcontextprotocol.io/specification/2026-07-28/basic/patterns/mrtr */
function inputRequired({ inputRequests, requestState }: JsonObject): JsonObject {
  try {
    const requests = objectOrEmpty(inputRequests)
    if (Object.keys(requests).length > MAX_QUESTIONS) throw new TextError(t`it has more than ${MAX_QUESTIONS} parts`)
    const normalized = mapValues(requests, request =>
      isObject(request) && request.method === 'elicitation/create'
        ? { method: request.method, params: normalizeElicitation(request.params) }
        : request,
    )
    return { resultType: 'input_required', inputRequests: normalized, requestState: requestState ?? null }
  } catch (error) {
    throw unusableQuestion(error)
  }
}

/**
 * What the SDK is shown in place of `result`. It holds only what the SDK needs, and the real result is under
 * `verbatim`, so that one bad tool or content block costs only itself. Throws a fault for a question that cannot be shown.
 */
export function normalizeResult({ method, params }: JSONRPCRequest, result: JsonObject, modern: boolean): JsonObject {
  // A task's handle ends its request like any result. The caller finds it under `verbatim`, and follows the task.
  const startsTask = method === 'tools/call' && result.resultType === 'task'
  const resultType = modern && !startsTask ? (result.resultType ?? 'complete') : 'complete'
  if (resultType === 'input_required') return inputRequired(result)
  const shown = { ...EMPTY_RESULT, resultType, verbatim: result }
  if (method === 'initialize') {
    const protocolVersion = stringOr(result.protocolVersion, stringOr(params?.protocolVersion, ''))
    return { ...shown, ...describeServer(result), protocolVersion, serverInfo: serverInfoOf(result.serverInfo) }
  }
  if (method === 'server/discover') {
    const _meta = { [SERVER_INFO_META_KEY]: serverInfoOf(objectOrEmpty(result._meta)[SERVER_INFO_META_KEY]) }
    return { ...shown, ...describeServer(result), supportedVersions: stringsIn(result.supportedVersions), _meta }
  }
  return shown
}

/** @see https://www.jsonrpc.org/specification#error_object */
export function normalizeError(error: Json): { code: number; message: string; data?: Json } {
  const { code, message, data }: JsonObject = isObject(error) ? error : { message: error }
  return {
    code: Number.isSafeInteger(code) ? Number(code) : RPC_CODES.internalError,
    message: stringOr(message, ''),
    data,
  }
}

/** The params of a notification. Servers write `null` for an optional one that has no value. */
export function normalizeParams(method: string, params: Json | undefined): JsonObject {
  const given = Object.fromEntries(Object.entries(objectOrEmpty(params)).filter(([, value]) => value !== null))
  if (method !== 'notifications/progress') return given
  // Progress only restarts the call's clock, so nothing else in it matters.
  return {
    progressToken: given.progressToken ?? null,
    progress: typeof given.progress === 'number' ? given.progress : 0,
  }
}
