import type { CommandContext, Report } from './command.ts';
export interface AllowanceView {
    server: string;
    tool: string;
    /** ISO 8601. */
    givenAt: string;
    underReadOnly: boolean;
    inPlanMode: boolean;
    /**
     * `lapsed`: the tool has changed or is gone. `other-server`: it belongs to a server of this name with other
     * settings, such as one of another project or profile, or one that was changed or removed.
     */
    state: 'holds' | 'lapsed' | 'other-server';
}
export declare function allowed(context: CommandContext, name?: string): Promise<Report<{
    allowed: AllowanceView[];
}>>;
/** It applies to every server of this name, since one question too many does no harm. */
export declare function disallow(context: CommandContext, name: string, toolName?: string): Promise<Report<{
    disallowed: AllowanceView[];
}>>;
