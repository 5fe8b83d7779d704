import type { Permissions } from '../consent/calls/decide.ts';
import type { Agent, Context } from './context.ts';
export interface Policy extends Permissions {
    /**
     * The folder that the agent may write. From dsh 0.2.2 on it follows a worktree.
     * @see https://github.com/deepseek-ai/deepseek-harness/blob/master/docs/upgrade-guide/v0.2.2-rc.1/workspace-write-boundary-follows-root/guide.md
     */
    readonly writableRoot?: string;
}
/** A policy follows from the conversation's log and from dsh's services. `policyOf` reads the log, and this watches the services. */
export declare function keepPolicies(ctx: Context): void;
export declare function policyOf(ctx: Context, agent: Agent): Policy;
