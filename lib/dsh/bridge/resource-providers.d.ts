import type { JsonObject } from '../../platform/json/json.ts';
import type { Server } from '../../servers/server.ts';
import type { Context, ToolExecution } from '../context.ts';
export type ListMethod = 'resources/list' | 'resources/templates/list';
/** The `cursor` of a list is opaque, so an empty one is sent too. */
type ResourceRequest = {
    method: ListMethod;
    cursor?: string;
} | {
    method: 'resources/read';
    uri: string;
};
interface ResourceProvider {
    request(request: ResourceRequest, exec: ToolExecution): Promise<JsonObject>;
}
export interface HostResources {
    register(server: string, provider: ResourceProvider): () => void;
}
export declare function requestResource(ctx: Context, server: Server, request: ResourceRequest, exec: ToolExecution): Promise<JsonObject>;
/** Offers the resources of servers through the host's service. */
export declare class ResourceProviders {
    #private;
    constructor(ctx: Context);
    /** Without a `service`, the server's resources are no longer offered. */
    set(server: Server, service: HostResources | undefined): void;
}
export {};
