import { type JsonObject } from '../../platform/json/json.ts';
import type { Budget } from './budget.ts';
import { type ReportRepair } from './keywords.ts';
import type { References } from './references.ts';
export interface Rebuilt {
    readonly root: JsonObject;
    /** By the reference that points at each. */
    readonly definitions: ReadonlyMap<string, JsonObject>;
}
export declare const DEFINITION_PREFIX = "#/$defs/";
/** With `inline`, only recursive references remain. Some APIs are sent no `$defs`, so the fewer the better. */
export declare function rebuild(schema: JsonObject, references: References, { inline, budget, report }: {
    inline: boolean;
    budget: Budget;
    report: ReportRepair;
}): Rebuilt;
