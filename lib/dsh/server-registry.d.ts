import type { ExposedTools } from '../catalog/catalog.ts';
import { ToolBudget } from '../catalog/tool-budget.ts';
import { type Source } from '../inventory/resolve.ts';
import { type Member } from '../inventory/server-set.ts';
import type { Host } from '../platform/host.ts';
import type { OwnedServer, Server, ServerHooks, ServerInWorkspace, StartOptions } from '../servers/server.ts';
import { type ServerStatus } from '../servers/status/view.ts';
import { Audience } from './bridge/audience.ts';
import type { Bridge } from './bridge/bridge.ts';
import type { ToolHolder } from './bridge/tool-holder.ts';
import type { Context } from './context.ts';
import { WithheldVariables } from './rows/withheld-variables.ts';
/** Where some servers run. `scope` is undefined for those that every agent has. */
interface Setting {
    readonly ctx: Context;
    readonly host: Host;
    readonly scope: object | undefined;
}
/** What others may know of a row. It is the `owner` of its source. */
export interface RowHandle extends Setting, Omit<StartOptions, 'required'> {
    readonly source: Source;
    readonly holder: ToolHolder;
}
/** The servers that one agent has because of its workspace. */
export interface AgentHandle {
    readonly servers: readonly OwnedServer[];
    readonly holder: ToolHolder;
}
export declare class ServerRegistry {
    #private;
    readonly agents: Map<object | undefined, AgentHandle>;
    /** The names of our tools and commands that another plugin has taken, by whoever tried to register them. */
    readonly takenNames: Map<object, ReadonlySet<string>>;
    readonly withheldVariables: WithheldVariables;
    readonly audience: Audience;
    readonly budget: ToolBudget;
    onSkillsChange: (() => void) | undefined;
    onRowsChange: (() => void) | undefined;
    /** The only servers that this run has. */
    only: ReadonlySet<string> | undefined;
    get rows(): RowHandle[];
    /** Every row has the same host. */
    get host(): Host;
    get conflicts(): ReadonlySet<string>;
    /** Adds the row, or takes its new entries. */
    put(row: RowHandle): void;
    /** Resolves once its servers have stopped. */
    remove(row: RowHandle): Promise<void>;
    membersOf(row: RowHandle): Member[];
    /** The servers that every agent of this scope has. */
    inScope(scope: object | undefined): Member[];
    /** The user's servers that this workspace has, and some others do not. */
    limitedTo(workspace: string, agent: object | undefined): Member[];
    /** The global servers, and those of the agent's presets and workspace. With no agent, those of any workspace too. */
    visibleTo(agent: object | undefined): ServerInWorkspace[];
    /** The active servers of every row. */
    all(): OwnedServer[];
    /** The active servers of every row, and of every project in use. */
    allWithProjects(): Server[];
    /** Resolves when nobody need wait for this server of a row any longer. */
    start(member: Member): Promise<void>;
    hooksFor({ ctx, host, scope }: Setting, server: () => OwnedServer): ServerHooks;
    /** A tool in an agent's scope would silently hide a global one: `a__b` of the server `x` hides `b` of `x__a`. */
    refuseShadowing(ctx: Context, { tools }: ExposedTools): void;
    /** Prints the server's fault, if that is news. */
    report(server: Server, host?: Host): void;
    bridgeOf(server: Server, agent: object | undefined): Bridge;
    /** The public names of the tools that this agent would see only because they are registered for a call. */
    temporaryNames(agent: object | undefined): string[];
    /** Runs `read` while the registry holds no temporary tool. That ends when `read` returns, even if it returns a promise. */
    withoutTemporaryTools<T>(read: () => T): T;
    /** Returns a function that removes the listener. */
    onChange(listener: (status: ServerStatus) => void): () => void;
}
export {};
