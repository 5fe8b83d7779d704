import { type JsonObject } from '../../platform/json/json.ts';
import type { ReportRepair } from './keywords.ts';
export interface ReferenceTarget {
    readonly schema: JsonObject | boolean;
    /** A name for it under `$defs`. Two targets can have the same one. */
    readonly name: string;
    /** It was found only by reading the reference in a way that JSON Schema does not. */
    readonly misplaced?: boolean;
}
export declare const isDefinition: (ref: string) => boolean;
/** @see https://json-schema.org/draft/2020-12/json-schema-core#section-8.2 */
export declare class References {
    #private;
    constructor(root: JsonObject);
    /** What the `$ref` of this node points at, if that is a schema. */
    targetOf(node: JsonObject): ReferenceTarget | undefined;
    /** Reports each kind of reference that a model API cannot follow. */
    check(report: ReportRepair): void;
}
