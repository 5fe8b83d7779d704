import type { Tool } from '../../catalog/catalog.ts';
import type { Permit } from '../../connection/log/call-record.ts';
import type { Spec } from '../../settings/schema.ts';
/** What the user has let a conversation do. */
export interface Permissions {
    readonly mode: 'read-only' | 'workspace-write' | 'full-access';
    readonly planMode: boolean;
}
/** Why the user is asked. Stored allowances hold these words. */
export type Reason = 'read-only' | 'plan-mode' | 'askTools' | 'toolApproval' | 'destructive';
/** The user's "yes" to one definition of one tool. */
export interface Allowance {
    /** See `definitionOf`. */
    readonly definition: string;
    /** The reasons that the user was shown. Any other reason brings the question back. */
    readonly despite: readonly string[];
}
/** A server's settings, with their globs compiled. */
export interface ApprovalRules {
    readonly toolApproval: Spec['toolApproval'];
    readonly inAllowTools: (name: string) => boolean;
    readonly inAskTools: (name: string) => boolean;
}
export declare function approvalRules({ serverName, toolApproval, allowTools, askTools }: Spec): ApprovalRules;
/** Changes when the tool's name, description or schemas do, or what it says of its own effects. */
export declare function definitionOf({ fingerprint, destructiveHint }: Tool): string;
/** Why a call needs the user's "yes", the most important first. `permissions` is a function, because most calls need none. */
export declare function reasonsToAsk(rules: ApprovalRules, tool: Tool, permissions: () => Permissions): Reason[];
/** What allows a call for which there is no reason to ask. */
export declare function permitWithoutAsking(rules: ApprovalRules, tool: Tool): Permit;
/** Those of the reasons that no allowance for this tool covers. */
export declare function openReasons(reasons: readonly Reason[], tool: Tool, allowances: readonly Allowance[]): Reason[];
