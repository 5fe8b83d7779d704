import type { Host } from '../../platform/host.ts';
import type { JsonObject } from '../../platform/json/json.ts';
import { type Flags } from '../command.ts';
/** The options of other clients that are one key of ours. */
export declare const KEY_OPTIONS: {
    'bearer-token-env-var': string;
    'client-id': string;
    'oauth-client-id': string;
    'oauth-resource': string;
    'callback-port': string;
};
export declare const isUrl: (word: string) => boolean;
export declare function readClientSecret(): string;
/** `words` are those after the name. With `keepPaths`, relative paths stay as they were typed. */
export declare function settingsFrom(words: string[], flags: Flags, host: Host, { keepPaths }?: {
    keepPaths?: boolean | undefined;
}): JsonObject;
