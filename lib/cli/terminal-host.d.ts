import type { Words } from '../language/text.ts';
import type { Host } from '../platform/host.ts';
export interface TerminalHost extends Host {
    /** Filled when the profile is read. */
    readonly credentialVariables: Set<string>;
}
export declare function createTerminalHost(named: string | undefined, warn: (line: Words) => void): Promise<TerminalHost>;
