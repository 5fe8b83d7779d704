import { PublishedTools } from '../catalog/published-tools.ts';
import type { ToolLists } from '../catalog/tool-filter.ts';
import type { Spec } from '../config/schema.ts';
import { TrustStore } from '../workspace/trust-store.ts';
import type { OwnedServer, ServerHooks, StartOptions } from './server.ts';
/** Who uses the server. A use by the `frontEnd`, such as a button that reconnects, does not mark a workspace as in use. */
export type UsedBy = 'conversation' | 'plugin' | 'frontEnd';
export declare class Copies {
    #private;
    spec: Spec;
    readonly warnings: readonly string[];
    readonly hooks: ServerHooks;
    readonly trust: TrustStore;
    /** The tools of all copies. They stay when a copy ends, since a change of tools costs the prefix cache. */
    readonly tools: PublishedTools;
    /** The workspace of the start-up, and of calls from no conversation. */
    readonly launchFolder: string;
    constructor(spec: Spec, warnings: readonly string[], hooks: ServerHooks);
    get workspaces(): string[];
    get running(): OwnedServer[];
    canRunIn(workspace: string): boolean;
    runningFor(workspace: string): OwnedServer | undefined;
    /** Resolves once the tools of the workspace's copy are known, or the wait for them has ended. */
    started(workspace: string): Promise<void>;
    start(options: StartOptions): Promise<void>;
    /** Starts the workspace's copy if it has none. Resolves once its tools are known, or the wait for them has ended. */
    enter(workspace: string): Promise<void>;
    use<T>(workspace: string, user: UsedBy, work: (server: OwnedServer) => Promise<T>): Promise<T>;
    /** False if no copy has tools to filter: those that an ended copy left behind would stay as they are. */
    setToolLists(lists: ToolLists): boolean;
    dispose(): Promise<void>;
    get isDisposed(): boolean;
}
