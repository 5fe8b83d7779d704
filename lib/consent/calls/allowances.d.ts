import * as v from 'valibot';
import type { Tool } from '../../catalog/catalog.ts';
import type { Spec } from '../../settings/schema.ts';
import type { Host } from '../../platform/host.ts';
import { type Reason } from './decide.ts';
declare const StoredAllowance: v.LooseObjectSchema<{
    readonly server: v.StringSchema<undefined>;
    /** See `idForAllowances`. */
    readonly serverId: v.StringSchema<undefined>;
    /** See `ServerSnapshot`. Release 0.2.0 did not store it, so there it is added at the first use. */
    readonly addresses: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    /** The folder whose own .mcp.json lists the server. */
    readonly project: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    /** If it holds in only one: that conversation's id. */
    readonly conversation: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    /** The folder that a local server ran in. It may define the tool in another way elsewhere. */
    readonly ranIn: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    readonly tool: v.StringSchema<undefined>;
    readonly definition: v.StringSchema<undefined>;
    readonly despite: v.ArraySchema<v.StringSchema<undefined>, undefined>;
    /** ISO 8601. */
    readonly givenAt: v.StringSchema<undefined>;
}, undefined>;
export type StoredAllowance = v.InferOutput<typeof StoredAllowance>;
/** What tells one server from another of the same name. */
export type ServerIdentity = Pick<StoredAllowance, 'server' | 'serverId' | 'addresses' | 'project'>;
export declare function identityOf(spec: Spec, addresses: string | undefined, cwd: string): ServerIdentity;
/** Only a server that follows the workspace has one of these. */
export interface RunsIn {
    readonly workspace?: string;
    readonly privateFolder?: string;
}
export declare const folderOf: ({ workspace, privateFolder }: RunsIn) => string | undefined;
export declare function isFor({ serverId, addresses }: ServerIdentity, allowance: StoredAllowance): boolean;
export declare class Allowances {
    #private;
    constructor(host: Host);
    /**
     * What `all` last gave, unless the file has changed since. A watch would be as cheap, but would let a call through
     * for a moment after another process has taken its allowance back.
     */
    get unchanged(): readonly StoredAllowance[] | undefined;
    /** Rejects if the file cannot be used. */
    all(): Promise<readonly StoredAllowance[]>;
    /**
     * Each replaces the allowance of the same tool, but not one for the definition that the tool has in another folder.
     * If the definition is the same, the earlier reasons are kept.
     */
    add(identity: ServerIdentity, given: readonly {
        tool: Tool;
        despite: readonly Reason[];
    }[], { conversation, ranIn }: Pick<StoredAllowance, 'conversation' | 'ranIn'>): Promise<void>;
    /** Ties the allowances that name no addresses to those that the server has now. */
    complete(identity: ServerIdentity): Promise<void>;
    /** Gives the allowances of one server to the same server under another name. */
    move(serverId: string, to: Pick<ServerIdentity, 'server' | 'serverId'>): Promise<void>;
    /** Resolves to those that were removed. */
    remove(matches: (allowance: StoredAllowance) => boolean): Promise<StoredAllowance[]>;
}
export {};
