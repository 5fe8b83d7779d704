import { type ExposedTools } from '../../catalog/catalog.ts';
import type { Server } from '../../servers/server.ts';
import type { Context } from '../context.ts';
import type { Audience } from './audience.ts';
import { Bridge } from './bridge.ts';
import { type HostResources } from './resource-providers.ts';
export interface HolderOptions {
    readonly ctx: Context;
    readonly audience: Audience;
    /** Brings our own tools up to date. It runs before the host gets a server's resources, since its tools have the same names as ours. */
    readonly onChange: () => void;
    readonly onSkillsChange: () => void;
    /** Throws if these tools must not be registered here. */
    readonly check?: (exposed: ExposedTools) => void;
}
export declare class ToolHolder {
    #private;
    readonly bridges: Map<Server, Bridge>;
    constructor(options: HolderOptions);
    setServers(servers: readonly Server[]): void;
    /** Replaces one server's tools, or throws and keeps the old ones. */
    publish(server: Server, exposed: ExposedTools): void;
    /** Call it when the host's resource service comes or goes. */
    offerResources(service: HostResources | undefined): void;
}
