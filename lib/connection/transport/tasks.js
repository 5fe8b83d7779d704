// The messages of the tasks extension. The SDK declares the extension. Its own reader refuses a task for one odd field,
// and its polling ends with the connection, so tasks are read here and followed in supervisor/task.ts.
// @see https://modelcontextprotocol.github.io/ext-tasks/
import { Fault, RpcError } from '../../fault/fault.js';
import { excerpt } from '../../fault/redact.js';
import { isObject, stringOr } from '../../platform/json/json.js';
import { normalizeElicitation } from './forms.js';
import { MAX_QUESTIONS, normalizeError, unusableQuestion } from './normalize.js';
const DEFAULT_POLL_INTERVAL_MS = 1000;
function unusableTask(problem) {
    return new Fault('protocol', `the server's task ${problem}`, 'update the server, or report this to its author');
}
function questionsIn(inputRequests) {
    const requests = isObject(inputRequests) ? Object.entries(inputRequests) : [];
    try {
        if (requests.length > MAX_QUESTIONS)
            throw new Error(`it has more than ${MAX_QUESTIONS} parts`);
        return new Map(requests.map(([key, request]) => {
            if (!isObject(request) || request.method !== 'elicitation/create')
                throw new Error('it is not an elicitation');
            return [key, normalizeElicitation(request.params)];
        }));
    }
    catch (error) {
        throw unusableQuestion(error);
    }
}
export function taskIdOf({ taskId }) {
    if (typeof taskId !== 'string')
        throw unusableTask('has no taskId');
    return taskId;
}
/** Reads the result of `tasks/get`. */
export function readTask({ status, statusMessage, pollIntervalMs, inputRequests, result, error }) {
    switch (status) {
        case 'working':
        case 'input_required':
            return {
                status: 'running',
                pollIntervalMs: typeof pollIntervalMs === 'number' ? pollIntervalMs : DEFAULT_POLL_INTERVAL_MS,
                questions: questionsIn(status === 'working' ? undefined : inputRequests),
            };
        case 'completed':
            if (!isObject(result))
                throw unusableTask('was completed without a result');
            return { status, result };
        case 'failed': {
            // Under revision 2025-11-25 a tool's own error made its task fail, and some servers still report it so.
            if (!error && isObject(result))
                return { status: 'completed', result: { ...result, isError: true } };
            const { code, message, data } = normalizeError(error ?? null);
            return { status, error: new RpcError(code, message || stringOr(statusMessage, 'the task failed'), data) };
        }
        case 'cancelled': {
            const reason = excerpt(stringOr(statusMessage, 'it gave no reason'));
            return {
                status: 'failed',
                error: new Error(`The server cancelled the task (${reason}). It may have run in part.`),
            };
        }
        default:
            throw unusableTask(`has the unknown status "${excerpt(stringOr(status, ''), 40)}"`);
    }
}
