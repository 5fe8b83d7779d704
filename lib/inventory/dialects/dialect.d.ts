import { type Json } from '../../platform/json/json.ts';
import { type KeyPath } from './document.ts';
import { Draft } from './draft.ts';
/** A file, or a pasted text. */
export interface Source {
    /** Its path, or what to call it in a message. */
    readonly name: string;
    readonly root: Json;
    /** The folder of the project whose file it is. */
    readonly project?: string;
    /** The user's current folder. */
    readonly cwd: string;
    /** It is where its client keeps it, so that client's other files have a say on its servers. */
    readonly isInPlace?: boolean;
    /** Its servers are being imported. A copy serves every workspace, and stands beside those of other sources. */
    readonly isCopied?: boolean;
    /** Sets its inputs apart from those of other sources. */
    readonly inputScope?: string;
}
export interface Dialect {
    /** The word for it in `import CLIENT`. */
    readonly id: string;
    readonly title: string;
    /** The files that hold the user's own servers on this machine. */
    userFiles(): string[];
    /** The files of a project, from its folder, with `/`. */
    readonly projectFiles: readonly string[];
    /** Whether a text of unknown origin is plainly this client's. */
    recognizes?(root: Json): boolean;
    /** The keys at the top of its file whose rules `read` obeys. */
    readonly ruleKeys?: readonly string[];
    /** Lists the servers, and translates the keys that are this client's alone. Undefined if there is no list. */
    read(source: Source): Draft[] | undefined | Promise<Draft[] | undefined>;
}
/** The servers in the map or list at `path`, if there is one. */
export declare function draftsAt(source: Source, path: KeyPath): Draft[] | undefined;
/** Whether the value says how to reach a server, in the words of any client. */
export declare function isServer(value: Json | undefined): boolean;
/** The form that most clients share, also under VS Code's keys, and as a bare map of servers. */
export declare function standardDrafts(source: Source): Draft[] | undefined;
/** The folder that a variable names, or else the one at `path` in the user's home. */
export declare function folderFrom(variable: string, ...path: string[]): string;
/** The paths of what a folder holds. None if it cannot be read. */
export declare function pathsIn(folder: string, names?: RegExp): string[];
/** Where a desktop application keeps its settings. */
export declare function applicationFolder(name: string): string;
/** For a file of no known client, and for our own. */
export declare const standard: Dialect;
