import type { Saved } from '../../inventory/edit/edit.ts';
import type { Report } from '../command.ts';
declare const PAST_TENSE: {
    add: string;
    remove: string;
    move: string;
    change: string;
    rename: string;
    enable: string;
    disable: string;
};
export interface EditOptions {
    /** Check and report, but write nothing. */
    readonly dryRun?: boolean;
    /** Set if the user means the entry of this folder's .mcp.json. */
    readonly inProject?: boolean;
}
/** What a command did, such as `{ action: 'add', object: 'linear to the profile web' }`. */
export interface Done {
    readonly action: keyof typeof PAST_TENSE;
    readonly object: string;
    readonly details: readonly string[];
}
export declare function editReport({ action, object, details: own }: Done, saved: Saved, dryRun?: boolean): Report;
export {};
