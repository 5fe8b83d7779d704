import { rpcErrorText } from '../calls/results/result.js';
import { describeFault, Fault, messageOf, RpcError } from '../fault/fault.js';
import { printable } from '../fault/redact.js';
import { isObject, parseJson } from '../platform/json/json.js';
/** dsh passes on arguments that it could not parse as a string. Running the tool without them would be a guess. */
export function argumentsOf(given) {
    const value = typeof given === 'string' ? parseJson(given.trim() || '{}') : (given ?? {});
    if (isObject(value))
        return value;
    throw new Error('The arguments must be one JSON object. The tool was not run.');
}
/** dsh shows the model only the message of an error, so the cause and the fix go there. */
function errorForModel(error, server) {
    // When the user presses Stop, dsh aborts with a plain object, which would be shown as "[object Object]".
    if (!(error instanceof Error))
        return new Error('The call was stopped.');
    if (error instanceof RpcError)
        return new Error(rpcErrorText(error));
    if (!(error instanceof Fault))
        return error;
    return new Error(`${typeof server === 'string' ? `MCP server ${server}: ` : ''}${describeFault(error)}`);
}
/**
 * Wraps the body of a tool. The arguments are read before the body starts, and the body is awaited here, so no
 * rejection is left unhandled: that would end dsh. A fault names `server`, or else the server in the arguments.
 */
export function toolEntry(run, server) {
    return async (given, exec) => {
        const args = argumentsOf(given);
        try {
            return await run(args, exec);
        }
        catch (error) {
            throw errorForModel(error, server ?? args.server);
        }
    };
}
/** Wraps the body of a slash command, so that a failure is its answer. */
export function commandEntry(run) {
    return async (invocation) => {
        try {
            return await run(invocation);
        }
        catch (error) {
            return { kind: 'error', text: printable(messageOf(error)) };
        }
    };
}
