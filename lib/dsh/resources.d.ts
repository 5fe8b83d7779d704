import { type JsonObject } from '../platform/json.ts';
import type { Server } from '../supervisor/server.ts';
import { type OwnTool } from './own-tool.ts';
import type { Context, ToolExecution } from './services.ts';
interface ResourceRequest {
    readonly method: 'resources/list' | 'resources/templates/list' | 'resources/read';
    readonly cursor?: string;
    readonly uri?: string;
}
export interface HostResources {
    register(server: string, provider: {
        request(request: ResourceRequest, exec: ToolExecution): Promise<JsonObject>;
    }): () => void;
}
export declare function requestResource(ctx: Context, server: Server, { method, cursor, uri }: ResourceRequest, exec: ToolExecution): Promise<JsonObject>;
export declare const RESOURCE_TOOLS: Record<string, OwnTool>;
export {};
