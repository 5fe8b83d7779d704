import { type Catalog } from '../../catalog/catalog.ts';
import type { ToolValue } from '../../calls/results/result.ts';
import type { ToolLists } from '../../catalog/tool-filter.ts';
import type { Change } from '../../consent/tool-changes/compare.ts';
import type { Decider } from '../../platform/host.ts';
import type { JsonObject } from '../../platform/json/json.ts';
import type { Caller } from '../../calls/caller.ts';
import type { DiagnosisStep } from '../diagnosis.ts';
import type { OwnedServer, ServerInWorkspace, SignInOptions, SignOutResult, StartOptions } from '../server.ts';
import type { ServerSnapshot } from '../snapshot.ts';
import { type WorkspacePool } from './workspace-pool.ts';
export declare class WorkspaceServer implements OwnedServer, ServerInWorkspace {
    #private;
    readonly name: string;
    constructor(pool: WorkspacePool, workspace?: string, views?: Map<string | undefined, WorkspaceServer>);
    get spec(): WorkspacePool['spec'];
    /** The server as a whole has the tools of all workspaces. It is in trouble only if it is so wherever it can run. */
    get snapshot(): ServerSnapshot;
    forWorkspace(workspace: string | undefined): WorkspaceServer;
    start(options: StartOptions): Promise<void>;
    enter(decider?: Decider): Promise<void>;
    askToRun(decider: Decider): Promise<void>;
    connect(signal: AbortSignal): Promise<void>;
    reconnect(signal: AbortSignal): Promise<void>;
    restoreTools(): Promise<void>;
    loadTools(signal: AbortSignal): Promise<void>;
    callTool(name: string, args: JsonObject, caller: Caller): Promise<ToolValue>;
    request(method: string, params: JsonObject | undefined, caller: Caller): Promise<JsonObject>;
    signIn(caller: Caller, options: SignInOptions): Promise<boolean>;
    signOut(): Promise<SignOutResult>;
    recordShown(catalog: Catalog): Promise<void>;
    approve(catalog: Catalog): Promise<Change | undefined>;
    diagnose(signal: AbortSignal): Promise<DiagnosisStep[]>;
    setToolLists(lists: ToolLists): boolean;
    secretChanged(): Promise<void>;
    finishListing(signal: AbortSignal): Promise<void>;
    dispose(): Promise<void>;
}
