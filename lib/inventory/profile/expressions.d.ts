import { TextError } from '../../fault/fault.ts';
/** Literal text, or a variable. `fallback` applies when it is unset, and with `orEmpty` when it is empty too. */
export type ExpressionPart = string | {
    readonly variable: string;
    readonly fallback?: string;
    readonly orEmpty?: boolean;
};
/** Understands variables, alone, joined to text with `+`, or in a template. Undefined for anything else. */
export declare function parseExpression(source: string): ExpressionPart[] | undefined;
export declare class NotChecked extends TextError {
}
/** The config with its expressions replaced by what dsh would get. Throws `NotChecked` if one is not understood. */
export declare function evaluate(value: unknown, read: (variable: string, key: string) => string | undefined, key?: string): unknown;
