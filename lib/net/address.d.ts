export declare function isLoopback(host: string): boolean;
/** Why a URL that the MCP server at `serverUrl` named may not be fetched or opened, if it may not. */
export declare function objectionTo(text: string, serverUrl: string | undefined): string | undefined;
