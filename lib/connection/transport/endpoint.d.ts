import type { JSONRPCRequest } from '@modelcontextprotocol/client';
import type { HttpAccess } from '../auth/access.ts';
import type { HttpResponse } from '../net/exchange.ts';
import { type Json } from '../../platform/json/json.ts';
export interface EndpointRequest {
    readonly method: 'GET' | 'POST' | 'DELETE';
    readonly url?: URL;
    readonly headers: Record<string, string>;
    readonly body?: string;
    readonly signal: AbortSignal;
    readonly inSession: boolean;
    /** The JSON-RPC request in the body, if it holds one. */
    readonly rpc?: JSONRPCRequest;
    /** The request may be of the wrong kind for this server, so its refusal says nothing about our credentials. */
    readonly isGuess?: boolean;
}
export type RpcRequest = EndpointRequest & {
    readonly rpc: JSONRPCRequest;
};
/** A successful response, or a fault. */
export declare function callEndpoint(access: HttpAccess, request: EndpointRequest): Promise<HttpResponse>;
/** For a JSON-RPC request, which a server may also answer with an error under an unsuccessful status. */
export declare function askEndpoint(access: HttpAccess, request: RpcRequest): Promise<HttpResponse | {
    answer: Json;
}>;
