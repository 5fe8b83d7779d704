import type { Approval, ProjectEntry } from '../consent/project-approval.ts';
import { Fault } from '../fault/fault.ts';
import { type Words } from '../language/text.ts';
import type { Origin, Provenance } from '../servers/snapshot.ts';
import type { Spec } from '../settings/schema.ts';
import type { Entry } from './sources/read-row.ts';
/** A server of which only the name is known. */
export interface UncheckedEntry {
    readonly name: string;
    readonly unchecked: Words;
}
/** One place in which servers are written. A new kind of place needs a reader in `sources/`, and a rank below. */
export interface Source {
    readonly origin: Origin;
    readonly entries: readonly (Entry | ProjectEntry | UncheckedEntry)[];
    /** A row that dsh does not load. It holds no name. */
    readonly isOff?: boolean;
    /** A row of another profile than the one in use. */
    readonly isForeign?: boolean;
    /** What the caller knows this source by. */
    readonly owner?: object;
    /** Its servers start again when this changes. */
    readonly stamp?: string;
}
export interface Listed extends Provenance {
    readonly name: string;
    readonly source: Source;
    readonly entry: Source['entries'][number];
    readonly spec?: Spec;
    readonly fault?: Fault;
    readonly notes: readonly Words[];
    /** A headless run cannot do without it. */
    readonly isNeeded: boolean;
    /** Of a project's server. */
    readonly approval?: Approval;
}
export interface Circumstances {
    readonly approvalOf?: (entry: ProjectEntry) => Approval;
    /** Whether a server with `workspaces` exists here. Left out, the list is for all workspaces. */
    readonly isHere?: (spec: Spec) => boolean;
    /** The only names that this run has. */
    readonly only?: ReadonlySet<string>;
}
/** Every entry of every source, in the order in which names are won. */
export declare function resolve(sources: readonly Source[], circumstances?: Circumstances): Listed[];
