/** A URL writes an IPv6 address in brackets, and a socket takes it without them. */
export declare function withoutBrackets(host: string): string;
/** Whether `host` is an IP address in this subnet. With no prefix, the subnet is that one address. */
export declare function isInSubnet(host: string, start: string, prefix?: number): boolean;
export declare function isLoopback(host: string): boolean;
/** Why a URL that the MCP server at `serverUrl` named may not be fetched or opened, if it may not. */
export declare function unsafeUrlReason(text: string, serverUrl: string | undefined): string | undefined;
/** @deprecated Use `unsafeUrlReason`. */
export declare const objectionTo: typeof unsafeUrlReason;
