import type { Tool } from '../catalog/catalog.ts';
import type { UserPrompter } from '../platform/host.ts';
/** Who a request is made for. */
export interface Caller {
    readonly signal: AbortSignal;
    /** Stands for the conversation that the call comes from, if it comes from one. */
    readonly conversation?: object;
    /** Absent when there is nobody to ask. */
    readonly prompter?: UserPrompter;
    /** Gets the tool as it is listed at the moment of sending, and throws if the call must not be sent. */
    readonly checkTool?: (tool: Tool) => void;
}
