// What a command takes and gives, in either front end.
import { isAbsolute } from 'node:path';
import { rpcErrorText } from '../calls/results/result.js';
import { Fault, faultText, messageOf, RpcError } from '../fault/fault.js';
import { forUser } from '../fault/model-steps.js';
import { excerpt, printable } from '../fault/redact.js';
import { ENGLISH, translate } from '../language/text.js';
import { resolvePath } from '../platform/paths.js';
export class UsageError extends Error {
    slip;
    constructor(message, slip) {
        super(message);
        this.slip = slip;
    }
}
export function scopeOf({ scope }) {
    if (scope === undefined || scope === 'user' || scope === 'local' || scope === 'project')
        return scope;
    if (scope === 'global')
        return 'user';
    throw new UsageError('--scope is one of user, local and project');
}
export const isUrl = (word) => /^https?:\/\//i.test(word);
/** Refuses an address such as `mcp.example.com/mcp` or `localhost:3000`. */
export function refuseBareAddress(word) {
    if (/^(localhost|[\w-]+(\.[\w-]+)+)(:\d+|\/)/.test(word))
        throw new UsageError('a URL starts with https:// or http://', 'url-as-command');
}
export function splitPair(pair) {
    const at = pair.indexOf('=');
    // What follows a colon or a space may be a secret.
    if (at < 1)
        throw new UsageError(`"${excerpt(pair.replace(/([:\s]).+/s, '$1…'), 40)}" is not of the form key=value`, 'not-a-pair');
    return [pair.slice(0, at), pair.slice(at + 1)];
}
/** The full form of a path that the user typed. */
export function userPath({ host, workspace }, path) {
    if (host.cwdIsUnknown && !isAbsolute(path) && !path.startsWith('~')) {
        throw new UsageError(`dsh plugin exec does not pass on your current folder in this shell, so give the full path of "${excerpt(path)}"`);
    }
    return resolvePath(workspace ?? host.cwd, path);
}
export function reportText({ lines }, dictionary = ENGLISH) {
    return forUser(printable(lines.map(line => translate(line, dictionary)).join('\n')));
}
export function failureReport(error) {
    if (error instanceof Fault)
        return { ok: false, lines: [faultText(error)], json: { fault: error.toJSON() } };
    const text = error instanceof RpcError ? rpcErrorText(error) : messageOf(error);
    return { ok: false, lines: [text], json: { error: text } };
}
