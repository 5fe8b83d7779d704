import { type ElicitRequestParams, type ElicitResult } from '@modelcontextprotocol/client';
import type { Access } from '../auth/access.ts';
import type { Spec } from '../config/schema.ts';
import { Fault } from '../fault/fault.ts';
import type { Host } from '../platform/host.ts';
import type { JsonObject } from '../platform/json.ts';
import type { TransportKind } from './transport.ts';
import type { Diagnostics } from './diagnostics.ts';
import type { Workaround } from './workarounds.ts';
export interface ConnectionEvents {
    lost(fault: Fault): void;
    toolsChanged(): void;
    elicit(params: ElicitRequestParams, signal: AbortSignal): Promise<ElicitResult>;
}
export interface Sending {
    readonly signal: AbortSignal;
    readonly onProgress?: () => void;
}
export declare class Connection {
    #private;
    constructor(spec: Spec, access: Access, events: ConnectionEvents);
    /** The caller closes the connection, whether this succeeds or not. */
    open(host: Host, workarounds: Set<Workaround>, diagnostics: Diagnostics, timeoutMs: number): Promise<void>;
    get transport(): TransportKind;
    get modern(): boolean;
    /** Whether arguments that a schema marks with x-mcp-header are sent as headers too. */
    get mirrorsHeaders(): boolean;
    get protocolVersion(): string | undefined;
    get instructions(): string;
    get capabilities(): {
        tools: boolean;
        toolsChange: boolean;
        resources: boolean;
        prompts: boolean;
    };
    /** The server's result as it came. Rejects with a fault, an `RpcError`, or the signal's reason. */
    request(method: string, params: JsonObject | undefined, sending: Sending): Promise<JsonObject>;
    callTool(name: string, inputSchema: JsonObject, args: JsonObject, sending: Sending): Promise<JsonObject>;
    /** Finds out whether the server is still there, and reports it lost if not. Never rejects. */
    check(): Promise<void>;
    doubt(): void;
    /** Takes no new work, and closes once the requests under way have ended. */
    retire(): Promise<void>;
    close(): Promise<void>;
}
