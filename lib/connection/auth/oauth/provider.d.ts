import { type Text, type Words } from '../../../language/text.ts';
import type { HttpTarget } from '../../../settings/target.ts';
import { Fault } from '../../../fault/fault.ts';
import type { Network, RequestSigner } from '../../net/network.ts';
import type { Host } from '../../../platform/host.ts';
import { type JsonObject } from '../../../platform/json/json.ts';
/** What each step of OAuth needs to know. */
export interface OAuthContext {
    /** The server's name, for fixes. */
    readonly name: string;
    readonly target: HttpTarget;
    readonly network: Network;
    readonly host: Host;
    /** `target` stands for the company's identity provider, and not for the MCP server. */
    readonly isIdentityProvider?: boolean;
    /** The limit for each request, if it is not oauth.requestTimeoutMs. */
    readonly timeoutMs?: number;
}
export interface AuthServerReply {
    readonly status: number;
    readonly ok: boolean;
    /** The JSON or form fields, without the null ones. Undefined for any other body. */
    readonly fields: JsonObject | undefined;
    /** The reply in a few words. A success's body is never quoted: it may hold a token. */
    readonly summary: Text;
    readonly retryAfterMs: number | undefined;
}
/** The default fix is to sign in again. */
export declare function signInFailed({ host, name, target }: OAuthContext, message: Text, fix?: Text): Fault;
export declare function unavailable(step: Words, reason: Words, retryAfter?: number): Fault;
export declare function noAnswer(step: Words, ms: number): Fault;
/** The server refuses no request of ours in the way that OAuth does, and publishes none of its metadata. */
export declare class NoSignOfOAuth extends Fault {
}
/** Issuers are compared as written, but for a final slash, which providers add and drop freely. */
export declare function sameIssuer(a: string, b: string): boolean;
/** @see https://www.rfc-editor.org/rfc/rfc8414#section-2 */
export declare function advertisesPkce(metadata: JsonObject): boolean;
export declare function isOutage({ status }: AuthServerReply): boolean;
/** Returns the URL, once it is known to be safe to fetch or open. */
export declare function assertSafeUrl(context: OAuthContext, url: string): URL;
export interface PostRequest {
    readonly headers: Record<string, string>;
    readonly body: string;
    readonly signer?: RequestSigner;
}
/** A GET, or a POST if `post` is given. `step` names the request in a fault. */
export declare function authServerRequest(context: OAuthContext, step: Words, url: string, signal: AbortSignal, post?: PostRequest): Promise<AuthServerReply>;
