import type { Tool } from '../catalog/catalog.ts';
import type { Server } from '../servers/server.ts';
import type { CommandContext, Report } from './command.ts';
export interface AllowanceView {
    server: string;
    tool: string;
    /** ISO 8601. */
    givenAt: string;
    underReadOnly: boolean;
    inPlanMode: boolean;
    /** The folder whose own .mcp.json lists the server. */
    project?: string;
    /** The id of the one conversation in which it holds. */
    conversation?: string;
    /**
     * `lapsed`: the tool has changed or is gone. `other-server`: it belongs to a server of this name with other
     * settings, such as one of another profile, or one that was changed.
     */
    state: 'holds' | 'lapsed' | 'other-server';
}
export declare function allowed(context: CommandContext, name?: string): Promise<Report<{
    allowed: AllowanceView[];
}>>;
export declare function destructiveTools({ snapshot }: Server): Tool[];
/** An "always" for destructive tools as they are now. It lifts neither Read Only nor plan mode. */
export declare function allow({ servers, host, signal }: CommandContext, name: string, toolName?: string): Promise<Report>;
/** It applies to every server of this name, since one question too many does no harm. */
export declare function disallow(context: CommandContext, name: string, toolName?: string): Promise<Report<{
    disallowed: AllowanceView[];
}>>;
