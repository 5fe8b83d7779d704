import { Fault } from '../fault/fault.ts';
import type { Spec } from './schema.ts';
export interface Entry {
    readonly name: string;
    /** The fault, if the settings are not valid. */
    readonly spec: Spec | Fault;
    readonly warnings: readonly string[];
    /** Known even when the settings are not valid. */
    readonly failOnStartupError: boolean;
    /** The variables that it names as credentials. Known even when the settings are not valid. */
    readonly credentialVariables: readonly string[];
    /** It is no server: `spec` says why the row's file cannot be used. */
    readonly isFileFault?: boolean;
}
/** `label` names a server that has no usable name. `home` is what a relative `configFile` is relative to. */
export declare function readRow(config: unknown, label: string, home: string): Promise<Entry[]>;
