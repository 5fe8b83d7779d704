import { type Text } from '../../language/text.ts';
/** A URL writes an IPv6 address in brackets, and a socket takes it without them. */
export declare function withoutBrackets(host: string): string;
/** Whether `host` is an IP address in this subnet. With no prefix, the subnet is that one address. */
export declare function isInSubnet(host: string, start: string, prefix?: number): boolean;
export declare function isLoopback(host: string): boolean;
/**
 * Why a URL that came from the MCP server at `serverUrl` must not be fetched or opened. Undefined if it is safe.
 * @see https://modelcontextprotocol.io/specification/2025-11-25/basic/security_best_practices#server-side-request-forgery-ssrf
 */
export declare function unsafeUrlReason(text: string, serverUrl: string | undefined): Text | undefined;
/**
 * The URL that the server at `base` means by `named`. Behind a proxy that ends TLS, a server writes its own address
 * with `http:`, as Starlette does when it adds a final slash. Such an address stays on the origin of `base`.
 */
export declare function resolveNamed(named: string, base: URL): URL | null;
