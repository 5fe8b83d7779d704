import { type ListChange, type SettingChanges } from '../../inventory/edit/setting-changes.ts';
import { type CommandContext, type Report } from '../command.ts';
import { type EditOptions } from './edit-report.ts';
export interface ChangeOptions extends EditOptions {
    /** They are applied after the other changes. */
    readonly listChanges?: readonly ListChange[];
    /** New values of stored secrets, which are saved together with the change or not at all. */
    readonly secrets?: Readonly<Record<string, string>>;
}
/** A literal secret among the new values goes to our store. */
export declare function changeServer(context: CommandContext, name: string, changes: SettingChanges, options?: ChangeOptions): Promise<Report>;
/** `false` is written out, since the row's own keys or a configFile may say `true`. A project's file has neither. */
export declare function enableServer(context: CommandContext, name: string, options?: EditOptions): Promise<Report>;
export declare function disableServer(context: CommandContext, name: string, options?: EditOptions): Promise<Report>;
