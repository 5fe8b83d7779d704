import { Fault } from '../../fault/fault.ts';
import { type Text } from '../../language/text.ts';
import type { Host } from '../../platform/host.ts';
import { type ChildCommand } from '../../platform/processes/child.ts';
import type { SandboxRules } from '../../settings/sandbox.ts';
import type { Spec } from '../../settings/schema.ts';
export interface SandboxEvents {
    /** For the log. */
    blocked(host: string): void;
    /** The process must end, since a rule no longer holds. */
    broken(fault: Fault): void;
}
export declare class Sandbox {
    #private;
    constructor(spec: Spec, host: Host, events: SandboxEvents);
    /** The command that runs `server` confined. Call `close` afterwards, also if this rejects. */
    confine(server: ChildCommand, rules: SandboxRules): Promise<ChildCommand>;
    /** The hosts that were blocked since then, and that the user has not denied. `since` is a time of `performance.now()`. */
    hostsToOffer(since: number): string[];
    /** What the sandbox is known to have stopped since then. `failure` is what the server said, if it failed. */
    explain(since: number, failure?: string): Text[];
    /** The fault, if the process ended with this output because the system refused to confine it. */
    refusalIn(output: string): Fault | undefined;
    close(): void;
}
