import { Text } from '../../language/text.ts';
import type { Host } from '../../platform/host.ts';
import type { Spec } from '../../settings/schema.ts';
import type { Folders } from './folders.ts';
export interface BlockedHost {
    /** As `allowedDomains` takes it. */
    readonly host: string;
    /** The user has put it in `deniedDomains`. */
    readonly isDenied: boolean;
}
export interface Evidence {
    readonly blocked: readonly BlockedHost[];
    /** What the server said of a failure. */
    readonly failure: string;
    readonly folders: Folders;
}
/** Sentences that start in lower case, and have no full stop, since most end in a command. */
export declare function explain({ blocked, failure, folders }: Evidence, spec: Spec, host: Host): Text[];
