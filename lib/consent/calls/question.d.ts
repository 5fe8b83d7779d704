import type { Tool } from '../../catalog/catalog.ts';
import { type Text, type Words } from '../../language/text.ts';
import type { Answer, Question } from '../../platform/host.ts';
import type { JsonObject } from '../../platform/json/json.ts';
import type { Reason } from './decide.ts';
export declare const CHOICES: {
    readonly once: Text;
    readonly conversation: Text;
    readonly tool: Text;
    readonly server: Text;
    readonly deny: Text;
};
export type ApprovalChoice = keyof typeof CHOICES;
export declare const BECAUSE: Record<Reason, Text>;
export interface ProposedCall {
    readonly server: string;
    readonly tool: Tool;
    readonly args: JsonObject;
    /** Names the subagent that makes it, if one does. */
    readonly from?: Words;
    readonly reasons: readonly Reason[];
    /** Those of `reasons` that the user has not allowed yet. There is at least one. */
    readonly open: readonly Reason[];
}
export declare const toolNameOf: ({ tool }: ProposedCall) => string;
/** One card for calls of one server. `unsaved` says why the last answer could not be saved. */
export declare function approvalQuestion(calls: readonly [ProposedCall, ...ProposedCall[]], unsaved?: Words): Question;
/** Only a chosen option allows. Typed text never does, whatever it says. */
export declare function choiceOf(answer: Answer | 'dismissed'): ApprovalChoice;
