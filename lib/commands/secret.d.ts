import { type EditContext } from '../inventory/edit/edit.ts';
import { type Report } from './command.ts';
export declare const MAX_SECRET_BYTES: number;
export interface SecretStatus {
    readonly name: string;
    readonly isSet: boolean;
    /** The servers whose settings name it. */
    readonly servers: readonly string[];
}
/** It may be typed as the settings have it. What is no name is not quoted back, since it may hold the value. */
export declare function secretName(typed: string): string;
/** Stores or replaces one secret. No settings change, and a running dsh connects its servers again. */
export declare function setSecret(context: EditContext, typedName: string, value: string): Promise<Report<SecretStatus>>;
/** Those that are stored, and those that a server names. It opens none. */
export declare function listSecrets({ host, workspace, }: Omit<EditContext, 'signal'>): Promise<Report<{
    secrets: SecretStatus[];
}>>;
export declare function removeSecret(context: EditContext, typedName: string): Promise<Report<SecretStatus>>;
