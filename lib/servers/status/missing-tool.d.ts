import { type ServerSnapshot } from '../snapshot.ts';
export interface ToolVerdict {
    server?: string;
    reason: 'available' | 'renamed' | 'on-demand' | 'filtered' | 'held' | 'skipped' | 'unsupported' | 'server-down' | 'no-such-tool';
    message: string;
}
/** A first start may have to download the server, which can take longer than dsh waits. */
export declare const STILL_STARTING = "It is still starting. Call mcp_connect to wait for it.";
/** Whether a server lists a tool of this name, be it usable or not. */
export declare function isListed(servers: readonly ServerSnapshot[], asked: string): boolean;
/** `asked` may be a raw name or a public one. If `servers` have no similar name, it is looked for `everywhere`. */
export declare function explainTool(servers: readonly ServerSnapshot[], asked: string, everywhere?: readonly ServerSnapshot[]): [ToolVerdict, ...ToolVerdict[]];
