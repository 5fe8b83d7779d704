import { type FaultView } from '../../fault/fault.ts';
import { type Text, type Words } from '../../language/text.ts';
import { type JsonObject } from '../../platform/json/json.ts';
import type { CommandContext } from '../command.ts';
import type { FoundServer } from './import-sources.ts';
/** What a vendor's README has in the place of a value. */
export declare const EXAMPLE_VALUE: RegExp;
/** A server as the user sees it before it is copied. It holds no secret. */
export interface Candidate {
    /** It changes with the server's name and settings, so only what was shown can be chosen. */
    readonly id: string;
    readonly name: string;
    /** The title of the client that has it. */
    readonly client: string;
    /** Its file and line. */
    readonly place: Words;
    /** Its settings and notes, as lines of text. */
    readonly details: readonly Words[];
    /** Why it is left out, although nothing is wrong with it. */
    readonly skipped?: Words;
    /** Why it cannot be copied. */
    readonly fault?: FaultView<Text>;
}
export interface Planned {
    readonly candidate: Candidate;
    /** What to write, with its literal secrets. Absent if it is left out. */
    readonly settings?: JsonObject;
    /** Written beside them, for the next import. */
    readonly mark?: JsonObject;
}
export interface PlanContext extends Pick<CommandContext, 'host' | 'signal'> {
    /** The folders that are open in dsh. A terminal has only its current folder. */
    readonly workspaces?: () => readonly string[];
}
/** With `renames`, a server whose name is taken gets another, or is left out if it is here already. */
export declare function planImport({ host, signal }: PlanContext, servers: readonly FoundServer[], { renames }: {
    renames: boolean;
}): Promise<Planned[]>;
