import { type Text } from '../../language/text.ts';
import { type JsonObject } from '../../platform/json/json.ts';
/** Throws if the settings hold a secret. With `changedKeys`, only those are judged. */
export declare function inSharedForm(given: JsonObject, changedKeys?: readonly string[]): JsonObject;
export declare function ownKeyNotes(settings: JsonObject): Text[];
