import type { Decider } from '../../platform/host.ts';
import type { Agent, Context } from '../context.ts';
import type { OffSwitch } from '../rows/off-switch.ts';
import type { ServerRegistry } from '../server-registry.ts';
export declare class Projects {
    #private;
    constructor(ctx: Context, registry: ServerRegistry, offSwitch: OffSwitch);
    /** Gives the agent its workspace's servers. With a `decider`, the user is asked about new or changed entries. */
    enter(agent: Agent, decider?: Decider): Promise<void>;
}
