import type { AskUserQuestionItem } from '@deepseek-ai/dsh-user-questions';
import { type Dictionary } from '../../language/text.ts';
import type { Answer, Question } from '../../platform/host.ts';
export declare class PlainCard {
    #private;
    readonly item: Omit<AskUserQuestionItem, 'id'>;
    constructor(question: Question, dictionary: Dictionary);
    answer(labels: readonly string[], typed: string | undefined): Answer;
}
