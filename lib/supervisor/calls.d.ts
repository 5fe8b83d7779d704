import type { ElicitResult } from '@modelcontextprotocol/client';
import { type ToolValue } from '../catalog/result.ts';
import type { Person } from '../platform/host.ts';
import { type JsonObject } from '../platform/json.ts';
import type { Server } from './server.ts';
export interface Caller {
    readonly signal: AbortSignal;
    /** Absent when there is nobody to ask. */
    readonly person?: Person;
}
export declare class Calls {
    #private;
    constructor(server: Server, onIdle: () => void);
    get busy(): boolean;
    /** Rejects with a fault, an `RpcError`, or an error that holds what a tool said of its own failure. */
    tool(name: string, args: JsonObject, caller: Caller): Promise<ToolValue>;
    request(method: string, params: JsonObject | undefined, caller: Caller): Promise<JsonObject>;
    /**
     * It is for the call that was last heard of, since a question that can be traced to a call is first reported as its
     * progress. On stdio and SSE a legacy server's cannot be. The server may do nothing else meanwhile, so every clock stops.
     */
    elicit(params: JsonObject, signal: AbortSignal): Promise<ElicitResult>;
}
