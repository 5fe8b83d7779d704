import { Fault } from '../../fault/fault.ts';
import { type Text, type Words } from '../../language/text.ts';
import type { Folders } from './folders.ts';
import type { OnClose } from './on-close.ts';
import type { ProxyAddress } from './proxy.ts';
export interface Confinement {
    /** For bash. */
    readonly command: string;
    readonly folders: Folders;
    /** Absent if the network is open. */
    readonly proxy: ProxyAddress | undefined;
    /** Where bubblewrap and socat are looked for. */
    readonly env: NodeJS.ProcessEnv;
    readonly onClose: OnClose;
}
export declare function unavailable(reason: Words, fix: Text): Fault;
/** The fault, if this is what bubblewrap or its helper says when it cannot do its work. */
export declare function setupFault(output: string): Fault | undefined;
/** The library's quoting, undone. It uses only '…', and "'" for that character. */
export declare function wordsOf(line: string): string[];
export declare function onMacOS(confinement: Confinement): Promise<string[]>;
export declare function onLinux(confinement: Confinement): Promise<string[]>;
