import type { Host } from '../../platform/host.ts';
import type { JsonObject } from '../../platform/json/json.ts';
import { type Flags } from '../command.ts';
export declare function readClientSecret(): string;
/** `words` are those after the name. For the file of a `project`, relative paths stay as they were typed. */
export declare function settingsFrom(words: string[], flags: Flags, host: Host, project?: string): JsonObject;
