import type { Words } from '../language/text.ts';
import type { Answer } from './host.ts';
/** The option that the user chose, if they chose exactly one and typed nothing. Only such an answer is consent. */
export declare function soleChoice(answer: Answer | 'dismissed' | 'absent'): Words | undefined;
