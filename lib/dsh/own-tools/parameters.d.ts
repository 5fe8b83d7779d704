import { type Json, type JsonObject } from '../../platform/json/json.ts';
interface Parameter<T> {
    readonly schema: JsonObject;
    readonly required: boolean;
    /** It takes the arguments of another tool, which a model often puts beside it. */
    readonly nests?: true;
    /** Throws if the value cannot be used. */
    read(value: Json | undefined, name: string): T;
}
export type ToolParameters<Args> = {
    readonly [Name in keyof Args]: Parameter<Args[Name]>;
};
export declare const requiredString: (description: string) => Parameter<string>;
export declare const optionalString: (description: string) => Parameter<string | undefined>;
/** Models that are asked for several names often send a list. */
export declare const optionalWords: (description: string) => Parameter<string | undefined>;
/** Models often put a number in quotes. */
export declare const optionalInteger: (description: string) => Parameter<number | undefined>;
/** The arguments of another tool. */
export declare const nestedArguments: (description: string) => Parameter<JsonObject>;
export declare function schemaOf(parameters: Record<string, Parameter<unknown>>): JsonObject;
/** An unknown name is refused, because it is usually a misspelled one whose value would be lost. `null` counts as absent. */
export declare function readArguments<Args>(parameters: ToolParameters<Args>, given: JsonObject): Args;
export {};
