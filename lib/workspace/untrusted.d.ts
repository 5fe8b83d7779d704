import type { Spec } from '../config/schema.ts';
import { Fault } from '../fault/fault.ts';
import type { Host } from '../platform/host.ts';
export declare function shownFolder(folder: string): string;
/** Completes a sentence about one server or several. */
export declare function emptyFolderNote(host: Host, folder: string): string;
/** Prints only one line for each workspace, even if it has many servers. */
export declare function announceEmptyFolder(host: Host, folder: string): void;
export declare function needsWorkspaceFault(host: Host, folder: string): Fault;
/** The fault of a server that ran in the empty folder, with the part that the missing trust has in it. */
export declare function withTrustAsCause(fault: Fault, { command, args, envFile }: Spec, host: Host, folder: string): Fault;
