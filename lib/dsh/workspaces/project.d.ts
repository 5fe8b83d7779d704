import { ServerSet } from '../../inventory/server-set.ts';
import type { Decider, Host } from '../../platform/host.ts';
import type { Context } from '../context.ts';
import type { OffSwitch } from '../rows/off-switch.ts';
import type { ServerRegistry } from '../server-registry.ts';
export interface ProjectOptions {
    readonly ctx: Context;
    readonly host: Host;
    readonly registry: ServerRegistry;
    readonly offSwitch: OffSwitch;
    readonly folder: string;
    readonly onServersChange: () => void;
    /** Nothing has used it for a while. */
    readonly onIdle: () => void;
}
export declare class Project {
    #private;
    readonly set: ServerSet;
    constructor(options: ProjectOptions);
    /** Starts the servers as the file has them now. With a `decider`, the user is asked about new entries. */
    enter(decider?: Decider): Promise<void>;
    refresh(): Promise<unknown>;
    dispose(): Promise<void>;
}
