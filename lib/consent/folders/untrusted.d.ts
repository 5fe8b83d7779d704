import { Fault } from '../../fault/fault.ts';
import { type Text } from '../../language/text.ts';
import type { Host } from '../../platform/host.ts';
/** Completes a sentence such as "it runs". */
export declare function inPrivateFolder(host: Host, workspace: string): Text;
export declare function untrustedFault(host: Host, workspace: string, need: Text): Fault;
/** A server that ends in a private folder may have missed something of the workspace, such as its own packages. */
export declare function withTrustAsSuspect(fault: Fault, host: Host, workspace: string): Fault;
export declare function filesLeftNote(files: readonly string[], host: Host, workspace: string): string;
export declare function strayPathNote(path: string, host: Host, workspace: string): string;
export declare function oldDataNote(server: string, folder: string): Text;
