import type { JSONRPCRequest } from '@modelcontextprotocol/client';
import type { Secrets } from '../../settings/secrets/secrets.ts';
import { type JsonObject } from '../../platform/json/json.ts';
/** By the item whose `text` has been masked. It is only for checking a digest. */
export declare const textBeforeMasking: WeakMap<JsonObject, string>;
/** It changes a message in place, which nothing else may hold yet. */
export declare class MessageMasker {
    #private;
    constructor(secrets: Secrets);
    /** For a request or a notification from the server. */
    maskParams({ method, params }: JsonObject): void;
    maskReply({ method }: JSONRPCRequest, reply: JsonObject): void;
    /** Lets a resource be read by the masked URI under which it was shown. No other text is ever unmasked. */
    restoreUri(request: JSONRPCRequest): JSONRPCRequest;
}
