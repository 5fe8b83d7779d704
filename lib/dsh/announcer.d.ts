import type { Fault } from '../fault/fault.ts';
import type { ServerSnapshot } from '../supervisor/snapshot.ts';
/** Takes each state in turn, and gives its fault if that is news: once per outage, and once per thing to mend. */
export declare function newsOf(): (snapshot: ServerSnapshot) => Fault | undefined;
