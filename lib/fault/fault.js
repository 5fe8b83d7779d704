// Every failure becomes one Fault, at the place where its cause is known.
import { mapText, t } from '../language/text.js';
import { excerpt, printable, redactUrls } from './redact.js';
import { shortageOf } from './shortage.js';
export const REMEDIES = {
    'invalid-config': 'user',
    'missing-secret': 'user',
    'command-not-found': 'user',
    'sandbox-unavailable': 'user',
    'untrusted-folder': 'user',
    'not-approved': 'user',
    exited: 'time',
    dns: 'time',
    refused: 'time',
    // A captive portal or a half-finished deploy looks like `tls` or `not-mcp`, and is temporary.
    tls: 'time',
    proxy: 'time',
    timeout: 'time',
    'connection-lost': 'time',
    'http-error': 'time',
    'rate-limited': 'time',
    'not-mcp': 'time',
    protocol: 'time',
    'too-large': 'time',
    'name-conflict': 'user',
    'token-rejected': 'user',
    // A clock that is wrong after a sleep or a boot is soon set right.
    'proof-rejected': 'time',
    forbidden: 'user',
    'refused-by-policy': 'user',
    'sign-in-required': 'sign-in',
    'sign-in-failed': 'sign-in',
    'insufficient-scope': 'sign-in',
    'registration-refused': 'user',
    'auth-server-unavailable': 'time',
    'store-unavailable': 'user',
    'out-of-resources': 'time',
    'plugin-replaced': 'user',
};
const safeToShow = (words) => mapText(words, text => redactUrls(printable(text)));
export class Fault extends Error {
    name = 'Fault';
    cause;
    fix;
    /** For the user, and for making another fault of this one. `message` and `fix` are their English. */
    words;
    details;
    constructor(cause, message, fix, details = {}) {
        const words = { cause, message: safeToShow(message), fix: safeToShow(fix) };
        super(words.message.english);
        this.cause = cause;
        this.fix = words.fix.english;
        this.words = words;
        this.details = details;
    }
    get remedy() {
        return this.details.remedy ?? REMEDIES[this.cause];
    }
    with(details) {
        return new Fault(this.cause, this.words.message, this.words.fix, { ...this.details, ...details });
    }
    toJSON() {
        return { cause: this.cause, message: this.message, fix: this.fix };
    }
}
/** The error codes of JSON-RPC and MCP that we act on. */
export const RPC_CODES = {
    parseError: -32700,
    methodNotFound: -32601,
    invalidParams: -32602,
    internalError: -32603,
    headerMismatch: -32020,
    unsupportedProtocolVersion: -32022,
    urlElicitationRequired: -32042,
};
/** The server answered a request with a JSON-RPC error. That is an outcome, not a fault of the connection. */
export class RpcError extends Error {
    code;
    data;
    constructor(code, message, data) {
        super(message.toWellFormed());
        this.code = code;
        this.data = data;
    }
}
export function faultText(fault) {
    const { cause, message, fix } = fault instanceof Fault ? fault.words : fault;
    return t `${cause}: ${mapText(message, text => text.replace(/[.。]$/, ''))}. Fix: ${fix}`;
}
/** In English, as the model and logs get it. */
export function describeFault(fault) {
    return faultText(fault).english;
}
export function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** The `code` of a system error, such as ENOENT. */
export function codeOf(error) {
    return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}
/** The fault for an error that reports a full disk, too many open files or the like. `what` says what failed. */
export function outOfResources(what, error, details) {
    const shortage = shortageOf(error);
    return shortage && new Fault('out-of-resources', `${what}: ${shortage.reason}`, shortage.fix, details);
}
/** Our own layers throw faults. Anything else is a late import that failed, or the SDK refusing what a server said. */
export function toFault(error) {
    if (error instanceof Fault)
        return error;
    if (error instanceof Error && error.cause instanceof Fault)
        return error.cause;
    const shortage = outOfResources('the plugin cannot go on', error);
    if (shortage)
        return shortage;
    if (codeOf(error)?.endsWith('MODULE_NOT_FOUND')) {
        return new Fault('plugin-replaced', `a file of this plugin is gone, as after an update: ${excerpt(messageOf(error))}`, 'restart dsh; if that does not help, install the plugin again');
    }
    const code = error instanceof Error && 'code' in error && typeof error.code === 'number' ? `${error.code} ` : '';
    return new Fault('protocol', `the server's answer could not be used: ${code}${excerpt(messageOf(error))}`, 'update the server, or set protocolVersion to one that it speaks (such as legacy)');
}
/** Rethrows with the cause and the fix in the message, for where only that is shown. */
export function explained(error) {
    throw new Error(describeFault(toFault(error)));
}
export function tooLarge(limit, unit = 'bytes') {
    return new Fault('too-large', `the server sent a message of more than ${limit} ${unit}`, 'ask for less at a time, or raise maxMessageBytes');
}
/** `key` is the setting that holds the limit. */
export function timedOut(what, ms, key) {
    return new Fault('timeout', `${what} within ${ms} ms`, `check that the server is working, or raise ${key}`);
}
export function connectionLost(what, details) {
    return new Fault('connection-lost', what, "try again; if it recurs, look at the server's own log", details);
}
