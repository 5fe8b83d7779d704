import { type Text, type Words } from '../language/text.ts';
/** What fixes a fault: waiting and retrying, a sign-in, or something else that the user must do. */
export type Remedy = 'time' | 'sign-in' | 'user';
export declare const REMEDIES: {
    readonly 'invalid-config': 'user';
    readonly 'missing-secret': 'user';
    readonly 'command-not-found': 'user';
    readonly 'sandbox-unavailable': 'user';
    readonly 'untrusted-folder': 'user';
    readonly 'not-approved': 'user';
    readonly exited: 'time';
    readonly dns: 'time';
    readonly refused: 'time';
    readonly tls: 'time';
    readonly proxy: 'time';
    readonly timeout: 'time';
    readonly 'connection-lost': 'time';
    readonly 'http-error': 'time';
    readonly 'rate-limited': 'time';
    readonly 'not-mcp': 'time';
    readonly protocol: 'time';
    readonly 'too-large': 'time';
    readonly 'name-conflict': 'user';
    readonly 'token-rejected': 'user';
    readonly 'proof-rejected': 'time';
    readonly forbidden: 'user';
    readonly 'refused-by-policy': 'user';
    readonly 'sign-in-required': 'sign-in';
    readonly 'sign-in-failed': 'sign-in';
    readonly 'insufficient-scope': 'sign-in';
    readonly 'registration-refused': 'user';
    readonly 'auth-server-unavailable': 'time';
    readonly 'store-unavailable': 'user';
    readonly 'out-of-resources': 'time';
    readonly 'plugin-replaced': 'user';
};
export type Cause = keyof typeof REMEDIES;
export interface FaultDetails {
    /** Overrides the cause's usual remedy. */
    readonly remedy?: Remedy;
    /** The request that met this fault provably did not run. */
    readonly didNotRun?: boolean;
    /** The connection that met this fault is of no more use. */
    readonly fatal?: boolean;
    /** A new connection may not meet it, so a call tries one before it fails or asks the user. */
    readonly retryOnNewConnection?: boolean;
    /** We closed the connection ourselves, so this says nothing about the server. */
    readonly closedByClient?: boolean;
    /** Its process was ended from outside, which says as little. */
    readonly wasKilled?: boolean;
    /** The HTTP status that the server answered with. */
    readonly status?: number;
    /** The server refused the request without the challenge that a check of credentials would give. */
    readonly hadNoChallenge?: boolean;
    readonly retryAfterMs?: number;
    /** The server did not start, and its sandbox had blocked these hosts. */
    readonly blockedHosts?: readonly string[];
}
/** A fault as the model, the user and other plugins see it. */
export interface FaultView<Wording extends Words = string> {
    cause: Cause;
    message: Wording;
    fix: Wording;
}
export declare class Fault extends Error {
    readonly name = "Fault";
    readonly cause: Cause;
    readonly fix: string;
    /** For the user, and for making another fault of this one. `message` and `fix` are their English. */
    readonly words: FaultView<Text>;
    readonly details: FaultDetails;
    constructor(cause: Cause, message: Text, fix: Text, details?: FaultDetails);
    get remedy(): Remedy;
    with(details: FaultDetails): Fault;
    toJSON(): FaultView;
}
/** An error that a user may read, and that is no fault of a server. Its `message` is the English of its `words`. */
export declare class TextError extends Error {
    readonly words: Words;
    constructor(words: Words);
}
/** The error codes of JSON-RPC and MCP that we act on. */
export declare const RPC_CODES: {
    readonly parseError: -32700;
    readonly methodNotFound: -32601;
    readonly invalidParams: -32602;
    readonly internalError: -32603;
    readonly headerMismatch: -32020;
    readonly unsupportedProtocolVersion: -32022;
    readonly urlElicitationRequired: -32042;
};
/** The server answered a request with a JSON-RPC error. That is an outcome, not a fault of the connection. */
export declare class RpcError extends Error {
    readonly code: number;
    readonly data: unknown;
    constructor(code: number, message: string, data: unknown);
}
export declare function faultText(fault: Fault | FaultView<Words>): Text;
/** In English, as the model and logs get it. */
export declare function describeFault(fault: Fault | FaultView<Words>): string;
export declare function messageOf(error: unknown): string;
/** As `messageOf`, for a user. What the system, a library or a server has said stays as it is. */
export declare function wordsOf(error: unknown): Words;
/** The `code` of a system error, such as ENOENT. */
export declare function codeOf(error: unknown): string | undefined;
/** The fault for an error that reports a full disk, too many open files or the like. `what` says what failed. */
export declare function outOfResources(what: Text, error: unknown, details?: FaultDetails): Fault | undefined;
/** Our own layers throw faults. Anything else is a late import that failed, or the SDK refusing what a server said. */
export declare function toFault(error: unknown): Fault;
/** Rethrows with the cause and the fix in the message, for where only that is shown. */
export declare function explained(error: unknown): never;
export declare function tooLarge(limit: number, unit?: Text): Fault;
/** `key` is the setting that holds the limit. */
export declare function timedOut(what: Text, ms: number, key: string): Fault;
export declare function connectionLost(what: Text, details?: FaultDetails): Fault;
