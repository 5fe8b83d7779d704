import type { Fault } from '../fault/fault.ts';
import type { ServerSnapshot } from '../supervisor/snapshot.ts';
/** Returns a function to call at each change of state. It gives a fault once per outage, and once per cause to fix. */
export declare function newFaultFilter(): (snapshot: ServerSnapshot) => Fault | undefined;
