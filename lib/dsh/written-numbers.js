// dsh parses a model's arguments with `JSON.parse`, which rounds a large number. The conversation still has their text.
import { isDeepStrictEqual } from 'node:util';
import { mayBeRounded, parseToSend } from '../platform/json/json-text.js';
import { holds, isObject, parseJson, valueAt } from '../platform/json/json.js';
import { writtenCalls } from './conversation.js';
/** The arguments of the model's call that led to this one, if they are certain to be the model's own text. */
function writtenText(exec) {
    const [text, ...others] = writtenCalls(exec).flatMap(call => (call.id === exec.rootCallId ? call.arguments : []));
    if (text === undefined || others.length > 0)
        return undefined;
    // dsh's adapter for other providers keeps `JSON.stringify` of the parsed arguments, which are already rounded.
    return JSON.stringify(parseJson(text)) === text ? undefined : text;
}
/** The arguments with each large number as the model wrote it. Where that is not known, as in Code Mode, they are unchanged. */
export function withWrittenNumbers(args, exec) {
    const text = holds(args, mayBeRounded) ? writtenText(exec) : undefined;
    if (text === undefined)
        return args;
    // `mcp_call` has the tool's arguments as a member, which may be JSON text.
    const found = valueAt(parseToSend(text), exec.parent ? ['arguments'] : []);
    const written = typeof found === 'string' ? parseToSend(found) : found;
    // The text counts only if it gives these very arguments: a program or another plugin may have made the call.
    return isObject(written) && isDeepStrictEqual(parseJson(JSON.stringify(written)), args) ? written : args;
}
