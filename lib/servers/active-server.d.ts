import { type Words } from '../language/text.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { ToolValue } from '../calls/results/result.ts';
import type { ToolLists } from '../catalog/tool-filter.ts';
import type { Change } from '../consent/tool-changes/compare.ts';
import type { Spec } from '../settings/schema.ts';
import { type JsonObject } from '../platform/json/json.ts';
import type { Caller } from '../calls/caller.ts';
import type { DiagnosisStep } from './diagnosis.ts';
import type { OwnedServer, Server, ServerHooks, SignInOptions, SignOutResult, StartOptions } from './server.ts';
import type { ServerSnapshot } from './snapshot.ts';
export declare class ActiveServer implements OwnedServer {
    #private;
    readonly name: string;
    constructor(spec: Spec, warnings: readonly Words[], hooks: ServerHooks);
    get spec(): Spec;
    get snapshot(): ServerSnapshot;
    forWorkspace(): Server;
    start({ signal, required, afterBoot }: StartOptions): Promise<void>;
    connect(signal: AbortSignal): Promise<void>;
    reconnect(signal: AbortSignal): Promise<void>;
    /** Resolves to whether the cache had tools for exactly these settings. */
    restoreTools(): Promise<boolean>;
    loadTools(signal: AbortSignal): Promise<void>;
    callTool(name: string, args: JsonObject, caller: Caller): Promise<ToolValue>;
    request(method: string, params: JsonObject | undefined, caller: Caller): Promise<JsonObject>;
    signIn(caller: Caller, { browser, device }: SignInOptions): Promise<boolean>;
    signOut(signal: AbortSignal): Promise<SignOutResult>;
    recordShown(catalog: Catalog): Promise<void>;
    approve(catalog: Catalog): Promise<Change | undefined>;
    diagnose(signal: AbortSignal): Promise<DiagnosisStep[]>;
    setToolLists(lists: ToolLists): boolean;
    secretChanged(): Promise<void>;
    finishListing(signal: AbortSignal): Promise<void>;
    dispose(): Promise<void>;
}
