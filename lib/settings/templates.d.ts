import type { Host } from '../platform/host.ts';
import type { Spec } from './schema.ts';
export interface VariableUse {
    /** The setting that asks for the value. */
    readonly key: string;
    /** The value decides what runs or where a request goes, so a project's `.env` may not supply it. */
    readonly requiresTrustedSource: boolean;
}
export declare function requiredVariable(name: string, use: VariableUse, host: Host): Promise<string>;
/** Whether a placeholder is left for someone else to fill in. `opening` is `${NAME}`, or `${NAME:-` if it has a default. */
export type Stays = (name: string, opening: string) => boolean | Promise<boolean>;
/** As in a shell, a default is filled in only if it is used, and no value is read for placeholders again. */
export declare function expand(text: string, use: VariableUse, host: Host, stays?: Stays): Promise<string>;
/** Fills in the workspace last, since it may stand in a default. So a folder's name cannot read a variable either. */
export declare function expandWithWorkspace(text: string, use: VariableUse, spec: Spec, host: Host, stays?: Stays): Promise<string>;
