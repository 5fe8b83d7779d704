import { ToolBudget } from '../catalog/tool-budget.ts';
import type { Host } from '../platform/host.ts';
import { type ServerStatus } from '../servers/status/view.ts';
import type { OwnedServer, Server, ServerInWorkspace } from '../servers/server.ts';
import { Audience } from './bridge/audience.ts';
import type { Bridge } from './bridge/bridge.ts';
import type { Context } from './context.ts';
import { WithheldVariables } from './rows/withheld-variables.ts';
/** What others may know of a row. */
export interface RowHandle {
    readonly ctx: Context;
    readonly host: Host;
    /** Undefined for a global row. */
    readonly scope: object | undefined;
    readonly servers: readonly OwnedServer[];
    readonly bridges: ReadonlyMap<Server, Bridge>;
    /** Whether it is the bundle's own row, whose servers give way to those of any other. */
    readonly isServersFile: boolean;
    /** Starts those of its servers whose names have become free, and stops those that must give way. */
    refresh(): void;
}
/** The servers of a workspace's own file, as one agent has them. */
export type AgentServers = Pick<RowHandle, 'servers' | 'bridges'>;
export declare class ServerRegistry {
    #private;
    readonly projectServers: Map<object | undefined, AgentServers>;
    /** The names of our tools and commands that another plugin has taken, by whoever tried to register them. */
    readonly takenNames: Map<object, ReadonlySet<string>>;
    readonly withheldVariables: WithheldVariables;
    readonly audience: Audience;
    readonly budget: ToolBudget;
    get rows(): RowHandle[];
    /** Every row has the same host. */
    get host(): Host;
    get conflicts(): ReadonlySet<string>;
    add(row: RowHandle): void;
    remove(row: RowHandle): void;
    inScope(scope: object | undefined): OwnedServer[];
    /** The global servers, and those of the agent's presets and workspace. A preset's server hides a global one of the same name. */
    visibleTo(agent: object | undefined): ServerInWorkspace[];
    /** The active servers of every row. */
    all(): OwnedServer[];
    /** The active servers of every row, and of every project in use. */
    allWithProjects(): Server[];
    bridgeOf(server: Server, agent: object | undefined): Bridge;
    /** The public names of the tools that this agent would see only because they are registered for a call. */
    temporaryNames(agent: object | undefined): string[];
    /** Runs `read` while the registry holds no temporary tool. That ends when `read` returns, even if it returns a promise. */
    withoutTemporaryTools<T>(read: () => T): T;
    /** Returns a function that removes the listener. */
    onChange(listener: (status: ServerStatus) => void): () => void;
    /** Each listener runs in its own promise, so that its failure cannot affect a server or another listener. */
    announce(server: Server): void;
}
