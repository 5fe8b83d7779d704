import type { EventSourceMessage } from 'eventsource-parser';
import type { HttpAccess } from '../auth/access.ts';
import { type Json } from '../platform/json.ts';
import type { RequestId } from './transport.ts';
export interface EndpointRequest {
    readonly method: 'GET' | 'POST' | 'DELETE';
    readonly url?: URL;
    readonly headers: Record<string, string>;
    readonly body?: string;
    readonly signal: AbortSignal;
    readonly inSession: boolean;
}
export interface Accepted {
    readonly response: Response;
    /** Reads one message of the response, without any credential that it echoes. */
    readonly parse: (text: string) => Json | undefined;
}
export declare function carriesMessage({ event, data }: EventSourceMessage): boolean;
/** A successful response, or a fault. */
export declare function callEndpoint(access: HttpAccess, request: EndpointRequest): Promise<Accepted>;
/** For the JSON-RPC request `id`, which a server may also answer with an error under an unsuccessful status. */
export declare function askEndpoint(access: HttpAccess, request: EndpointRequest, id: RequestId): Promise<Accepted | {
    answer: Json;
}>;
