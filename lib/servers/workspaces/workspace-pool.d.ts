import { type Words } from '../../language/text.ts';
import { PublishedTools } from '../published-tools.ts';
import type { ToolLists } from '../../catalog/tool-filter.ts';
import type { Spec } from '../../settings/schema.ts';
import { type Place } from '../../consent/folders/place.ts';
import { TrustStore } from '../../consent/folders/trust-store.ts';
import { ActiveServer } from '../active-server.ts';
import type { OwnedServer, ServerHooks, StartOptions } from '../server.ts';
export interface Copy {
    readonly place: Place;
    /** Absent where it cannot run. */
    readonly server?: ActiveServer;
    /** Resolves once the copies that it replaces have ended: two could fight over a port or a file. */
    readonly mayConnect: Promise<unknown>;
    /** Resolves once its tools are known, or the wait for them has ended. Absent until the front end has started the server. */
    started?: Promise<void>;
    openCalls: number;
}
/** Who uses the server. A use by the `frontEnd`, such as a button that reconnects, does not mark a workspace as in use. */
export type UsedBy = 'conversation' | 'plugin' | 'frontEnd';
/** Thrown before anything is sent, by a copy whose workspace has become another place. */
export declare const PLACE_CHANGED: import("../../fault/fault.ts").Fault;
export declare class WorkspacePool {
    #private;
    spec: Spec;
    readonly warnings: readonly Words[];
    readonly hooks: ServerHooks;
    readonly trust: TrustStore;
    /** The tools of all copies. They stay when a copy ends, since a change of tools costs the prefix cache. */
    readonly tools: PublishedTools;
    /** The workspace of the start-up, and of calls from no conversation. */
    readonly launchFolder: string;
    constructor(spec: Spec, warnings: readonly Words[], hooks: ServerHooks);
    get workspaces(): string[];
    get running(): OwnedServer[];
    get isDisposed(): boolean;
    copyFor(workspace: string): Copy | undefined;
    /** Where it would run if it started now. */
    placeFor(workspace: string): Place;
    /** Whether this copy is still where its workspace's server belongs. It is asked for each call, so the usual case is quick. */
    isInPlace(workspace: string, { place }: Pick<Copy, 'place'>): boolean;
    start(options: StartOptions): Promise<void>;
    /** Starts the workspace's copy if it has none. Resolves once its tools are known, or the wait for them has ended. */
    enter(workspace: string): Promise<void>;
    use<T>(workspace: string, user: UsedBy, work: (server: OwnedServer, copy: Copy) => Promise<T>): Promise<T>;
    /** False if no copy has tools to filter: those that an ended copy left behind would stay as they are. */
    setToolLists(lists: ToolLists): boolean;
    dispose(): Promise<void>;
}
export declare function specAt(spec: Spec, { kind, folder }: Place & {
    folder: string;
}): Spec;
