import type { Tool } from '../catalog/catalog.ts';
import type { Spec } from '../config/schema.ts';
/** What the user has let a conversation do. */
export interface Permissions {
    readonly mode: 'read-only' | 'workspace-write' | 'full-access';
    readonly planMode: boolean;
}
/** Why the user is asked. Stored allowances hold these words. */
export type Reason = 'read-only' | 'plan-mode' | 'askTools' | 'toolApproval' | 'destructive';
/** The user's lasting "yes" to one definition of one tool. */
export interface Allowance {
    readonly tool: string;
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
export interface MustAsk {
    readonly action: 'ask';
    /** The most important first. */
    readonly reasons: readonly [Reason, ...Reason[]];
    readonly withNobodyToAsk: 'run' | 'refuse';
}
export type Decision = {
    readonly action: 'run';
} | MustAsk;
export interface CallFacts {
    readonly rules: ApprovalRules;
    readonly tool: Tool;
    /** A function, because most calls are decided without it. */
    readonly permissions: () => Permissions;
    readonly allowances?: readonly Allowance[];
}
export declare function approvalRules({ serverName, toolApproval, allowTools, askTools }: Spec): ApprovalRules;
/** Changes when the tool's name, description or schemas do, or what it says of its own effects. */
export declare function definitionOf({ fingerprint, destructive }: Tool): string;
export declare function decide({ rules, tool, permissions, allowances }: CallFacts): Decision;
