import type { Tool } from '../../catalog/catalog.ts';
import type { Answer, Question } from '../../platform/host.ts';
import type { JsonObject } from '../../platform/json/json.ts';
import type { Reason } from './decide.ts';
export declare const CHOICES: {
    readonly once: 'Allow once';
    readonly conversation: 'Allow this server in this conversation';
    readonly tool: 'Always allow this tool';
    readonly server: "Always allow this server's tools";
    readonly deny: 'Deny';
};
export type ApprovalChoice = keyof typeof CHOICES;
export declare const BECAUSE: Record<Reason, string>;
export interface ProposedCall {
    readonly server: string;
    readonly tool: Tool;
    readonly args: JsonObject;
    readonly reasons: readonly Reason[];
    /** Those of `reasons` that the user has not allowed yet. There is at least one. */
    readonly open: readonly Reason[];
}
export declare function nameOf({ server, tool }: ProposedCall): string;
/** One card for calls of one server. `unsaved` says why the last answer could not be saved. */
export declare function approvalQuestion(calls: readonly [ProposedCall, ...ProposedCall[]], unsaved?: string): Question;
/** Only a chosen option allows. Typed text never does, whatever it says. */
export declare function choiceOf(answer: Answer | 'dismissed'): ApprovalChoice;
