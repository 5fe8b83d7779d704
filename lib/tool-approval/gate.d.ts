import type { Tool } from '../catalog/catalog.ts';
import type { Spec } from '../config/schema.ts';
import type { Decider, Host } from '../platform/host.ts';
import type { JsonObject } from '../platform/json.ts';
import type { Server } from '../supervisor/server.ts';
import { type Permissions } from './decide.ts';
/** Who decides on a call: for a subagent, its top conversation. */
export interface Approver extends Decider {
    readonly permissions: () => Permissions;
}
export declare class ApprovalGate {
    #private;
    constructor(server: Server, spec: Spec, { home, cwd }: Pick<Host, 'home' | 'cwd'>);
    /** Resolves once the call may run, or rejects with what the model must be told. */
    admit(tool: Tool, args: JsonObject, approver: Approver): Promise<void>;
    /** Throws if the call was admitted for one definition, and is about to be sent for another that needs a question. */
    checkUnchanged(admitted: Tool, current: Tool, { permissions }: Approver): void;
}
