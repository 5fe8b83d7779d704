import type { ExposedTools, Tool } from '../../catalog/catalog.ts';
import type { Spec } from '../../settings/schema.ts';
import type { Words } from '../../language/text.ts';
import type { Decider, Host } from '../../platform/host.ts';
import type { JsonObject } from '../../platform/json/json.ts';
import { type RunsIn } from './allowances.ts';
import { type Permissions } from './decide.ts';
export interface ToolCall {
    readonly id: string;
    readonly tool: Tool;
    readonly args: JsonObject;
    readonly from?: Words;
}
/** Who decides on a call: for a subagent, its top conversation. */
export interface Approver extends Decider {
    readonly conversationId: string;
    readonly permissions: () => Permissions;
    /** The calls of this server that the model has already written, and that dsh will start after this one. */
    readonly laterCalls: () => ToolCall[];
}
/** What the gate needs of a `Server`. */
interface GatedServer {
    readonly name: string;
    readonly snapshot: RunsIn & {
        readonly exposed: ExposedTools;
        readonly addresses?: string;
        readonly state: {
            readonly tag: string;
        };
    };
}
type Send<T> = (check: (tool: Tool) => void) => Promise<T>;
export declare class ApprovalGate {
    #private;
    constructor(server: GatedServer, spec: Spec, host: Host);
    /** `send` must call `check` right before each request. Rejects with what the model must be told if the call is refused. */
    run<T>(call: ToolCall, approver: Approver, send: Send<T>): Promise<T>;
}
export {};
