import type { Host } from '../platform/host.ts';
import type { ServerSnapshot } from '../servers/snapshot.ts';
export declare class FaultReporter {
    #private;
    constructor(host: Host);
    /** Call this at each change of state. */
    report({ name, state, oauth }: ServerSnapshot): void;
}
