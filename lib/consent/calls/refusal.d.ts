import { CallRefused } from '../../connection/log/call-record.ts';
import type { Spec } from '../../settings/schema.ts';
import type { Answer, Host } from '../../platform/host.ts';
import { type ProposedCall } from './question.ts';
/** The one line that lets this call run with nobody to ask. */
export declare function unattendedFix({ server, tool, open }: ProposedCall, spec: Spec, host: Host): string;
/** `fix` stands for an answer where nobody could be asked. */
export declare function refusal(call: ProposedCall, answer: Answer | 'dismissed' | {
    fix: string;
}): CallRefused;
