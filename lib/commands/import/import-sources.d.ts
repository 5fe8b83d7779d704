import { type ListedServer } from '../../inventory/sources/config-file.ts';
import { type Dialect } from '../../inventory/dialects/dialect.ts';
import { Fault } from '../../fault/fault.ts';
import { type Text } from '../../language/text.ts';
import type { Host } from '../../platform/host.ts';
export declare const MAX_SNIPPET_BYTES: number;
export interface FoundServer extends ListedServer {
    readonly dialect: Dialect;
    readonly file: string;
    /** Why it is left out, although nothing is wrong with it. */
    readonly skipped?: Text;
}
export interface FoundServers {
    readonly servers: readonly FoundServer[];
    /** Of files that could not be read. */
    readonly faults: readonly Fault[];
}
/** `what` is a client or a file. Left out, it means every client, also in the `workspaces` that dsh has open. */
export declare function findServers(what: string | undefined, host: Host, workspaces?: readonly string[]): Promise<FoundServers>;
/** The servers in a vendor's snippet. `name` names its only server, or picks one of several. */
export declare function serversInSnippet(text: string, name: string | undefined, { cwd }: Host): Promise<FoundServer[]>;
