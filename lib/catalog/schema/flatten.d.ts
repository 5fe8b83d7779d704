import { type JsonObject } from '../../platform/json/json.ts';
import type { Budget } from './budget.ts';
import type { Rebuilt } from './rebuild.ts';
/** OpenAI refuses each of these at the root, and Anthropic the first three. */
export declare const REFUSED_AT_ROOT: string[];
/** The root with the properties of its branches as its own. Undefined if it accepts no object. */
export declare function flattenRoot({ root, definitions }: Rebuilt, budget: Budget): JsonObject | undefined;
