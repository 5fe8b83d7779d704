import type { Decider, Host } from '../../platform/host.ts';
import type { OwnedServer } from '../../servers/server.ts';
import type { Agent, Context } from '../context.ts';
import type { OffSwitch } from '../rows/off-switch.ts';
import type { ServerRegistry } from '../server-registry.ts';
export interface ProjectOptions {
    readonly ctx: Context;
    readonly host: Host;
    readonly registry: ServerRegistry;
    readonly offSwitch: OffSwitch;
    readonly folder: string;
    /** Nothing has used it for a while. */
    readonly onIdle: () => void;
}
export declare class Project {
    #private;
    constructor(options: ProjectOptions);
    get servers(): OwnedServer[];
    /** Gives the agent the workspace's servers as the file has them now. With a `decider`, the user is asked about new entries. */
    enter(agent?: Agent, decider?: Decider): Promise<void>;
    dispose(): Promise<void>;
    attach(agent: Agent): void;
    detach(agent: Agent): void;
}
