import type { Host } from '../platform/host.ts';
export interface TerminalHost extends Host {
    /** Filled when the profile is read. */
    readonly credentialVariables: Set<string>;
    /** What `process.env` would hold in dsh. With `trusted`, the project's `.env` is not used. */
    variable(name: string, trusted: boolean): string | undefined;
}
export declare function createTerminalHost(named: string | undefined, warn: (line: string) => void): Promise<TerminalHost>;
