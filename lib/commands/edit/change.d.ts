import { type Report } from '../command.ts';
import { type EditContext } from './add.ts';
import { type EditOptions } from './servers-file-edit.ts';
import { type SettingChanges } from './setting-changes.ts';
/** In servers.json, a literal secret among the new values goes to our store. */
export declare function changeServer(context: EditContext, name: string, changes: SettingChanges, options?: EditOptions): Promise<Report>;
/** `false` is written out, since the row's own keys or a configFile may say `true`. */
export declare function enableServer(context: EditContext, name: string, options?: EditOptions): Promise<Report>;
export declare function disableServer(context: EditContext, name: string, options?: EditOptions): Promise<Report>;
