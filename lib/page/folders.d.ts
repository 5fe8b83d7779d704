import type { PageContext } from './page-context.ts';
import type { Action, Folder } from './protocol.ts';
/** dsh's workspaces, and each other folder in which the user has allowed something. */
export declare function foldersOf(context: PageContext): Promise<Folder[]>;
/** A masked value could be a script that the entry runs, so only an entry that was shown whole is approved. */
export declare function approveProjectServer(context: PageContext, shown: Action & {
    type: 'approve-entry';
}): Promise<void>;
