import type { Member } from '../../inventory/server-set.ts';
import type { Decider } from '../../platform/host.ts';
import type { Agent, Context } from '../context.ts';
import type { OffSwitch } from '../rows/off-switch.ts';
import type { ServerRegistry } from '../server-registry.ts';
export declare class Projects {
    #private;
    constructor(ctx: Context, registry: ServerRegistry, offSwitch: OffSwitch);
    /** Starts the servers of the agent's workspace. With a `decider`, the user is asked about new or changed entries. */
    enter(agent: Agent, decider?: Decider): Promise<void>;
    /** As `enter`, for a workspace that may have no agent yet. Resolves to the servers that only it has. */
    prepare(workspace: string, agent?: Agent, decider?: Decider): Promise<Member[]>;
    /** Gives the agent the servers that are there already, with no waiting, so that a new one has them from its first step. */
    attach(agent: Agent): void;
}
