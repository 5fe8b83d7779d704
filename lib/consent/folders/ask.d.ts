import { type Words } from '../../language/text.ts';
import type { Decider, Host, Question } from '../../platform/host.ts';
import { TrustStore } from './trust-store.ts';
export interface TrustQuestion {
    /** Tells this question from the others of one conversation. */
    readonly topic: string;
    /** Its options are a yes and a no, in that order. */
    readonly question: Question & {
        readonly options: readonly [Words, Words];
    };
    isAnswered(): boolean;
    save(isYes: boolean): Promise<void>;
}
/**
 * Resolves once the user has answered, or it is clear that they will not. Calls side by side share one card. A card
 * that was closed or skipped decides nothing, and comes again only in another conversation.
 */
export declare function askOnce(trust: TrustStore, asked: TrustQuestion, decider: Decider): Promise<void>;
export declare function folderQuestion(host: Host, folder: string, server: string): TrustQuestion;
