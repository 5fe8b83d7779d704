import type { Tool } from '../catalog/catalog.ts';
import type { Decider } from '../platform/host.ts';
/** Who a request is made for. */
export interface Caller extends Decider {
    /** Gets the tool as it is listed at the moment of sending, and throws if the call must not be sent. */
    readonly checkTool?: (tool: Tool) => void;
    /** Gets each host that the server's sandbox blocked during the call, and that the user could allow. */
    readonly onBlockedHost?: (host: string) => void;
}
