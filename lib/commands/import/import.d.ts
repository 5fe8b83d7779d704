import { type FaultView } from '../../fault/fault.ts';
import { type Text, type Words } from '../../language/text.ts';
import type { JsonObject } from '../../platform/json/json.ts';
import { type AddOptions, type AddReport } from '../edit/add.ts';
import { type Candidate, type PlanContext } from './import-plan.ts';
export interface ImportList {
    readonly candidates: readonly Candidate[];
    /** Of files that could not be read. */
    readonly faults: readonly FaultView<Text>[];
}
export interface CopyOptions extends AddOptions {
    /** Added to the settings of each server. */
    readonly keys?: JsonObject;
    /** Sees the settings of each server before any is written, and throws to refuse them all. */
    readonly check?: (settings: JsonObject) => void;
}
export interface SnippetOptions extends CopyOptions {
    /** The OAuth client secret of the snippet's only server. */
    readonly clientSecret?: string;
}
export declare function canBeCopied({ skipped, fault }: Candidate): boolean;
export declare function candidateLines({ name, client, place, details, skipped, fault }: Candidate): Words[];
/** What `importServers` would copy. `what` is a client or a file; left out, it means every client. */
export declare function listImports(context: PlanContext, what?: string): Promise<ImportList>;
/** Copies all the candidates with these ids, as `listImports` showed them, or none. */
export declare function importServers(context: PlanContext, what: string | undefined, ids: readonly string[], options?: CopyOptions): Promise<AddReport>;
/** Adds all the servers of a vendor's snippet, or none. `name` names its only server, or picks one of several. */
export declare function addJson(context: PlanContext, text: string, name?: string, options?: SnippetOptions): Promise<AddReport>;
