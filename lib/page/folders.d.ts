import type { Server } from '../servers/server.ts';
import type { Jobs } from './jobs.ts';
import type { PageContext } from './page-context.ts';
import type { Action, Folder, Subject } from './protocol.ts';
/** An entry runs only while it is approved, and a conversation of its workspace has it. */
export declare function runningProjectServer({ allServers }: PageContext, { name, folder }: Required<Subject>): Server | undefined;
/** dsh's workspaces, and each other folder in which the user has allowed something. */
export declare function foldersOf(context: PageContext, jobs?: Jobs): Promise<Folder[]>;
/** A masked value could be a script that the entry runs, so only an entry that was shown whole is approved. */
export declare function approveProjectServer(context: PageContext, shown: Action & {
    type: 'approve-entry';
}): Promise<void>;
