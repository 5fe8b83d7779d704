import type { Report } from '../command.ts';
declare const PAST_TENSE: {
    add: string;
    remove: string;
    move: string;
    change: string;
    enable: string;
    disable: string;
};
/** What a command did, such as `{ action: 'add', object: 'linear to the profile web' }`. */
export interface Edit {
    readonly action: keyof typeof PAST_TENSE;
    readonly object: string;
}
export interface EditOutcome {
    readonly dryRun?: boolean;
    readonly file: string;
    readonly backup?: string;
    readonly details: readonly string[];
}
export declare function editReport({ action, object }: Edit, { dryRun, file, backup, details }: EditOutcome): Report;
/** Its JSON also has the names of the new servers. */
export type AddReport = Report<{
    readonly names: readonly string[];
}>;
export declare function addReport(names: readonly string[], place: string, outcome: EditOutcome): AddReport;
export {};
