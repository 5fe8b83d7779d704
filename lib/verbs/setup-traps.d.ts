import { Fault } from '../fault/fault.ts';
import { type Host } from '../platform/host.ts';
export declare function setupTraps(host: Host): Promise<Fault[]>;
