import type { Server } from '../servers/server.ts';
import type { Jobs } from './jobs.ts';
import type { PageContext } from './page-context.ts';
import type { Action, Permissions, Subject, Success } from './protocol.ts';
/** An entry runs only while it is approved, and a conversation of its workspace has it. */
export declare function runningProjectServer({ allServers }: PageContext, { name, folder }: Required<Subject>): Server | undefined;
/** A file that cannot be read costs only its own part. */
export declare function permissionsOf(context: PageContext, jobs: Jobs): Promise<Permissions>;
export declare function waitingProjects(context: PageContext, jobs: Jobs): Promise<number>;
/** Unlike `disallow`, it leaves alone what a server of this name is allowed in another place. */
export declare function takeBack({ host }: PageContext, { name, folder, conversation, tool }: Action & {
    type: 'disallow';
}): Promise<void>;
/** The value is written out, since with none that of the row or of a configFile would apply. */
export declare function takeBackSetting(context: PageContext, { name, key }: Action & {
    type: 'disallow-setting';
}): Promise<Success>;
/** The "no" is for the entry as it is now, so that no card asks about it. Its tools' permissions go too. */
export declare function refuseProjectServer(context: PageContext, { name, folder }: Required<Subject>): Promise<void>;
/** A masked value could be a script that the entry runs, so only an entry that was shown whole is approved. */
export declare function approveProjectServer(context: PageContext, shown: Action & {
    type: 'approve-entry';
}): Promise<void>;
