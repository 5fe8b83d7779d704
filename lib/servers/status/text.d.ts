import { Text, type Words } from '../../language/text.ts';
import { type PromptCost } from './prompt-cost.ts';
import type { ChangeView, ServerStatus } from './view.ts';
export declare function statusLine(status: ServerStatus<Words>): Text;
export declare function changeText({ added, changed, removed, instructions }: ChangeView): Text;
/** Whatever needs attention besides a fault. `detailed` adds the folder and the sign-in. */
export declare function statusNotes(status: ServerStatus<Words>, detailed?: boolean): Text[];
export declare function statusText(status: ServerStatus<Words>, detailed?: boolean): Text;
export declare function costText(cost: PromptCost): Text;
/** One line for all servers, unless they add nothing. */
export declare function totalCostLines(statuses: readonly ServerStatus<Words>[]): Text[];
/** One line for all servers, which names those that need attention. */
export declare function summaryLine(statuses: readonly ServerStatus<Words>[]): Text;
