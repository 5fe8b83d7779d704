import type { YAMLMap } from 'yaml';
import { type Profile } from '../profile/profile.ts';
import type { Report, CommandContext } from '../commands/command.ts';
/** Appends a row for one server to the profile's own file, and returns it. */
export declare function insertRow({ file, rows }: Profile, serverName: string, config: object): YAMLMap;
/** What a command did to the file, such as `{ action: 'add', object: 'linear to the profile web' }`. */
interface Change {
    readonly action: keyof typeof PAST_TENSE;
    readonly object: string;
}
declare const PAST_TENSE: {
    add: string;
    remove: string;
    move: string;
};
export declare function saveAndReport(profile: Profile, context: CommandContext, dryRun: boolean, { action, object }: Change, details: string[]): Promise<Report>;
export declare function requirePackage({ name, folder }: Profile): void;
export {};
