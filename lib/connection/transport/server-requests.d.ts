import type { JSONRPCMessage } from '@modelcontextprotocol/client';
import { type Fault } from '../../fault/fault.ts';
import type { JsonObject } from '../../platform/json/json.ts';
import type { RequestId } from './transport.ts';
export interface ServerRequestHooks {
    /** Settles when the reply has left, or has been given up. */
    send(reply: JSONRPCMessage): Promise<void>;
    /** Hands a question to the SDK, whose reply comes back through `answer`. */
    ask(question: JSONRPCMessage, inReplyTo: RequestId | undefined): void;
    /** Only a legacy revision lets a server send a question as a request. */
    takesQuestions(): boolean;
}
export declare class ServerRequests {
    #private;
    constructor(hooks: ServerRequestHooks);
    /** A server that does not take its replies gets no more of them: its further requests are dropped. */
    receive({ id, method, params }: JsonObject, fault: Fault | undefined, inReplyTo: RequestId | undefined): void;
    answer(id: RequestId, reply: JSONRPCMessage): void;
    /** The server no longer wants the answer, so the SDK will send none. */
    cancel(id: unknown): void;
}
