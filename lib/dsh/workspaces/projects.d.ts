import type { Decider } from '../../platform/host.ts';
import type { Agent, Context } from '../context.ts';
import type { OffSwitch } from '../rows/off-switch.ts';
import type { ServerRegistry } from '../server-registry.ts';
export declare class Projects {
    #private;
    constructor(ctx: Context, registry: ServerRegistry, offSwitch: OffSwitch);
    /** Gives the agent its workspace's servers. With a `decider`, the user is asked about new or changed entries. */
    enter(agent: Agent, decider?: Decider): Promise<void>;
    /** Starts the approved servers of a workspace that has no agent yet. */
    prepare(workspace: string): Promise<void>;
    /** Does at once what needs no waiting, so that a new agent has these tools from its first step. */
    attachIfOpen(agent: Agent): void;
}
