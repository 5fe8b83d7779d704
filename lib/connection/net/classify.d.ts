import { type Text } from '../../language/text.ts';
import type { ProxyServer } from '../../settings/proxy.ts';
import { Fault } from '../../fault/fault.ts';
/** The system's code for an error, such as ECONNREFUSED, or else its message. */
export declare function reasonOf(error: unknown): string;
/** `destination` is the host that the proxy was to reach. */
export declare function proxyFault({ url, source }: ProxyServer, destination: string, reason: string): Fault;
/** The fault for a request to `url` that got no response, or whose response broke off. */
export declare function networkFault(error: unknown, url: URL, proxy?: ProxyServer): Fault;
export declare function notMcp(message: Text, status?: number): Fault;
/** @see https://www.rfc-editor.org/rfc/rfc9110#section-10.2.3 */
export declare function retryAfterMs(header: string | null, now: number): number | undefined;
/** An HTTP reply in a few words: its status, and what its body says. */
export declare function describeReply(status: number, body: string): Text;
/** The fault for a status from an MCP endpoint that is neither a success nor a challenge. */
export declare function statusFault(status: number, headers: Headers, body: string): Fault;
