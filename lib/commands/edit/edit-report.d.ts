import type { Saved } from '../../inventory/edit/edit.ts';
import { type Text, type Words } from '../../language/text.ts';
import type { Report } from '../command.ts';
declare const ACTIONS: {
    add: (what: Words) => {
        done: Text;
        planned: Text;
    };
    remove: (what: Words) => {
        done: Text;
        planned: Text;
    };
    move: (what: Words) => {
        done: Text;
        planned: Text;
    };
    change: (what: Words) => {
        done: Text;
        planned: Text;
    };
    rename: (what: Words) => {
        done: Text;
        planned: Text;
    };
    enable: (what: Words) => {
        done: Text;
        planned: Text;
    };
    disable: (what: Words) => {
        done: Text;
        planned: Text;
    };
};
export interface EditOptions {
    /** Check and report, but write nothing. */
    readonly dryRun?: boolean;
    /** Set if the user means the entry of this folder's .mcp.json. */
    readonly inProject?: boolean;
    /** Set if the user means a server that is only for this project, as `add --scope local` makes one. */
    readonly isLocal?: boolean;
}
/** What a command did, such as `{ action: 'add', object: 'linear to the profile web' }`. */
export interface Done {
    readonly action: keyof typeof ACTIONS;
    readonly object: Words;
    readonly details: readonly Words[];
}
export declare function editReport({ action, object, details: own }: Done, saved: Saved, dryRun?: boolean): Report;
export {};
