import { type Dictionary } from '../../language/text.ts';
import type { CardView } from '../../page/conversation-protocol.ts';
import type { Answer, Question } from '../../platform/host.ts';
export declare function cardView(question: Question, dictionary: Dictionary): CardView;
/** An answer that chooses nothing, or that cannot be read, closes the card. */
export declare function drawnAnswer(question: Question, json: string): Answer | 'dismissed';
