import { type Fault } from '../../fault/fault.ts';
import { type Words } from '../../language/text.ts';
import type { Host } from '../../platform/host.ts';
import type { Json, JsonObject } from '../../platform/json/json.ts';
import type { Spec } from '../../settings/schema.ts';
/** The name of a stored secret stays. All that would be stored if it were typed now is masked. */
export declare function maskedSettings(given: JsonObject): JsonObject;
export declare function settingsLines(settings: Json): string[];
export declare function targetFault(spec: Spec, host: Host): Promise<Fault | undefined>;
/** Throws if the server could never work. Otherwise gives its settings as they may be shown, and notes for the user. */
export declare function describeNewServer(spec: Spec, notes: readonly Words[], settings: JsonObject, host: Host): Promise<Words[]>;
