import { type Flags, type Report } from '../commands/command.ts';
import type { EditContext } from '../inventory/edit/edit.ts';
/** With no names, it takes the web and headless profiles. */
export declare function setup(context: EditContext, names: readonly string[]): Promise<Report>;
/**
 * Runs `setup` where servers.json would otherwise not be read, and adds the outcome to the report of an edit. Once
 * any profile has the plugin, one that lacks it lacks it by the user's choice.
 */
export declare function withSetup(context: EditContext, report: Report, flags: Flags): Promise<Report>;
