import type { ElicitResult } from '@modelcontextprotocol/client';
import type { Access } from '../auth/access.ts';
import type { Spec } from '../../settings/schema.ts';
import { Fault } from '../../fault/fault.ts';
import type { Host } from '../../platform/host.ts';
import { type JsonObject } from '../../platform/json/json.ts';
import type { TransportKind } from './transport.ts';
import type { Diagnostics } from './diagnostics.ts';
import { type ConnectedClient } from './handshake.ts';
import type { Workaround } from './workarounds.ts';
/** The server asks the user for input (an elicitation). */
type QuestionHandler = (params: JsonObject, signal: AbortSignal) => Promise<ElicitResult>;
export interface ConnectionEvents {
    /** The connection is of no more use. */
    onLost(fault: Fault): void;
    /** Something happened that may mean that the server is gone. */
    onHealthCheckNeeded(): void;
    onToolsChanged(): void;
    /** The server has answered a call. `listMayBeWrong` if it did not know the tool, or refused what its schema asks for. */
    onToolCalled(listMayBeWrong: boolean): void;
    /** Takes the questions that cannot be traced to a request. */
    readonly onQuestion: (connection: Connection, ...question: Parameters<QuestionHandler>) => Promise<ElicitResult>;
}
/** What the handshake agreed on. */
export interface Negotiated extends Pick<ConnectedClient, 'newWorkarounds' | 'suspected'> {
    readonly transport: TransportKind;
    readonly protocolVersion: string | undefined;
    readonly serverVersion: string;
}
export interface SendOptions {
    readonly signal: AbortSignal;
    readonly onProgress?: () => void;
    /** Takes the questions that this request causes. */
    readonly onQuestion?: QuestionHandler;
}
/** We rely on the SDK to pass on the real result, which normalize.ts has put under `verbatim`. */
export declare function verbatimOf(result: unknown): JsonObject;
export declare class Connection {
    #private;
    constructor(spec: Spec, access: Access, events: ConnectionEvents);
    /** The caller closes the connection, whether this succeeds or not. */
    open(host: Host, workarounds: ReadonlySet<Workaround>, diagnostics: Diagnostics, timeoutMs: number): Promise<void>;
    /** Whether the handshake is done. The getters below need that. */
    get isOpen(): boolean;
    get negotiated(): Negotiated;
    /** When the server last sent anything. */
    get lastMessageAt(): number;
    openRequests(): Promise<unknown>[];
    get modern(): boolean;
    /** Whether arguments that a schema marks with x-mcp-header are sent as headers too. */
    get mirrorsHeaders(): boolean;
    /** What the server says that it is. */
    get about(): string;
    get instructions(): string;
    get capabilities(): Record<'tools' | 'toolsChange' | 'resources' | 'prompts' | 'skills', boolean>;
    /** The server's result as it came. Rejects with a fault, an `RpcError`, or the signal's reason. */
    request(method: string, params: JsonObject | undefined, options: SendOptions): Promise<JsonObject>;
    callTool(name: string, inputSchema: JsonObject, args: JsonObject, options: SendOptions): Promise<JsonObject>;
    /** A stream that has died can look the same as a quiet one, so a health check replaces it. */
    reopenStreams(): void;
    /** Revision 2026-07-28 has no `ping`, but every server of that revision answers `server/discover`. */
    ping(signal: AbortSignal): Promise<unknown>;
    /** Resolves once the requests that are under way have ended. The handshake and the subscription stop at once. */
    drain(): Promise<void>;
    close(): Promise<void>;
}
export {};
