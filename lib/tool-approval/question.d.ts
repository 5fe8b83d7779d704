import type { Tool } from '../catalog/catalog.ts';
import type { Answer, Question } from '../platform/host.ts';
import type { JsonObject } from '../platform/json.ts';
import type { Reason } from './decide.ts';
declare const CHOICES: {
    readonly once: 'Allow once';
    readonly deny: 'Deny';
    readonly conversation: 'Allow this tool in this conversation';
    readonly tool: 'Always allow this tool';
    readonly server: "Always allow this server's tools";
};
export type ApprovalChoice = keyof typeof CHOICES;
export interface ProposedCall {
    readonly server: string;
    readonly tool: Tool;
    readonly args: JsonObject;
    readonly reason: Reason;
}
/** `unsaved` says why the last answer, an "always", could not be saved. */
export declare function approvalQuestion(call: ProposedCall, unsaved?: string): Question;
/** Only a chosen option allows. Typed text never does, whatever it says. */
export declare function choiceOf(answer: Answer | 'dismissed'): ApprovalChoice;
export declare function refusal(call: ProposedCall, answer: Answer | 'dismissed' | 'absent'): Error;
export {};
