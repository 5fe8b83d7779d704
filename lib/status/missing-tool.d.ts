import type { ServerSnapshot } from '../supervisor/snapshot.ts';
export interface ToolVerdict {
    server?: string;
    reason: 'available' | 'renamed' | 'on-demand' | 'filtered' | 'held' | 'skipped' | 'server-down' | 'no-such-tool';
    message: string;
}
/** `asked` may be a raw name or a public one. */
export declare function explainTool(servers: readonly ServerSnapshot[], asked: string): ToolVerdict[];
