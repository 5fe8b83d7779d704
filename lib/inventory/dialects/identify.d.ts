import { type Json } from '../../platform/json/json.ts';
import { type Dialect, type Source } from './dialect.ts';
export interface Identified extends Pick<Source, 'project' | 'isInPlace'> {
    readonly dialect: Dialect;
}
/** A text may be of a client that only shares its form with one that we know, and has other rules. */
export declare function dialectOfText(root: Json): Dialect;
/** By its place, and else by what it holds. A file in the user's home folder is no project's. */
export declare function identifyFile(path: string, root: Json): Identified;
/** A row that runs VS Code's main file has the plain names, as in `INPUT_API_KEY`. No other source then gets those. */
export declare function inputScopeOf(path: string, isCopied: boolean): string | undefined;
