import type { ListedServer } from '../config/config-file.ts';
import { type Spec } from '../config/schema.ts';
import { Fault } from '../fault/fault.ts';
import { type JsonObject } from '../platform/json.ts';
export interface ProjectEntry {
    /** The workspace whose file it is in. */
    readonly folder: string;
    readonly name: string;
    /** All that decides what runs, in our keys. */
    readonly settings: JsonObject;
    /** Stands for `settings`, in whatever order they are written. */
    readonly digest: string;
    /** The only variables that it can look up. */
    readonly variables: readonly string[];
    /** The fault, if it cannot be approved. */
    readonly spec: Spec | Fault;
    readonly warnings: readonly string[];
}
export declare function refusedEntry(folder: string, name: string, fault: Fault): ProjectEntry;
export declare function projectEntry(folder: string, name: string, listed: ListedServer): ProjectEntry;
