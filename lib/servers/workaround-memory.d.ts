import type { Negotiated } from '../connection/transport/connection.ts';
import type { Workaround } from '../connection/transport/workarounds.ts';
import type { Habits } from './habits.ts';
export declare class WorkaroundMemory {
    #private;
    constructor(habits: Habits);
    get names(): Workaround[];
    has(name: Workaround): boolean;
    add(name: Workaround, version?: string): void;
    delete(name: Workaround): void;
    /** This also covers those that are not read from the disk yet. */
    forget(): void;
    forNewConnection(): ReadonlySet<Workaround>;
    connected({ serverVersion: version, newWorkarounds, suspected }: Negotiated): void;
}
