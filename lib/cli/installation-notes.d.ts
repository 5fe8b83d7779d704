import { type Text } from '../language/text.ts';
import type { Host } from '../platform/host.ts';
export declare const DEFAULT_PROFILES: string[];
/** A release is newer than its own pre-releases. */
export declare function isNewer(version: string, than: string): boolean;
/** Whether this command is the profile's own plugin. */
export declare function runsFrom({ home }: Host, profile: string): boolean;
export declare function setupCommand(host: Host, profile: string): string;
/** What the user should know of the plugin in the profiles that this command speaks for. Comparing the code reads all of it. */
export declare function installationNotes(host: Host, comparesCode: boolean): Promise<Text[]>;
