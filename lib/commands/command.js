// What a command takes and gives, in either front end.
import { rpcErrorText } from '../catalog/result.js';
import { forUser } from '../fault/audience.js';
import { describeFault, Fault, messageOf, RpcError } from '../fault/fault.js';
import { printable } from '../fault/redact.js';
export class UsageError extends Error {
}
/** Refuses an address such as `mcp.example.com/mcp` or `localhost:3000`. */
export function refuseBareAddress(word) {
    if (/^(localhost|[\w-]+(\.[\w-]+)+)(:\d+|\/)/.test(word))
        throw new UsageError('a URL starts with https:// or http://');
}
export function reportText({ lines }) {
    return forUser(printable(lines.join('\n')));
}
export function failure(error) {
    if (error instanceof Fault)
        return { ok: false, lines: [describeFault(error)], json: { fault: error.toJSON() } };
    const text = error instanceof RpcError ? rpcErrorText(error) : messageOf(error);
    return { ok: false, lines: [text], json: { error: text } };
}
