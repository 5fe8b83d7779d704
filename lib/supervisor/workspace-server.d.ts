import { type Catalog } from '../catalog/catalog.ts';
import type { ToolValue } from '../catalog/results/result.ts';
import type { ToolLists } from '../catalog/tool-filter.ts';
import type { Change } from '../catalog/trusted-tools.ts';
import type { JsonObject } from '../platform/json.ts';
import type { Caller } from './caller.ts';
import type { Copies } from './copies.ts';
import type { DiagnosisStep } from './diagnose.ts';
import type { OwnedServer, ServerInWorkspace, SignInOptions, SignOutResult, StartOptions } from './server.ts';
import type { ServerSnapshot } from './snapshot.ts';
export declare class WorkspaceServer implements OwnedServer, ServerInWorkspace {
    #private;
    readonly name: string;
    constructor(copies: Copies, workspace?: string, views?: Map<string | undefined, WorkspaceServer>);
    /** The server as a whole has the tools of all workspaces, and the state of the one that most needs attention. */
    get snapshot(): ServerSnapshot;
    forWorkspace(workspace: string | undefined): ServerInWorkspace;
    start(options: StartOptions): Promise<void>;
    enter(): Promise<void>;
    askToRun(caller: Caller): Promise<void>;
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
    dispose(): Promise<void>;
}
