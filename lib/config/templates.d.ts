import type { Host } from '../platform/host.ts';
export type TemplatePart = string | {
    readonly name: string;
    readonly fallback?: string;
};
/** Splits text at `${NAME}`, `${env:NAME}`, `${credential:NAME}`, `${secret:NAME}` and `${NAME:-default}`. All else is literal. */
export declare function parseTemplate(text: string): TemplatePart[];
export interface VariableUse {
    /** The setting that asks for the value. */
    readonly key: string;
    /** The value decides what runs or where a request goes, so a project's `.env` may not supply it. */
    readonly requiresTrustedSource: boolean;
}
export declare function requiredVariable(name: string, use: VariableUse, host: Host): Promise<string>;
export declare function expand(text: string, use: VariableUse, host: Host): Promise<string>;
