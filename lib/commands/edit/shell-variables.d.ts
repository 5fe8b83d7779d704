import type { Host } from '../../platform/host.ts';
import { type Json, type JsonObject } from '../../platform/json/json.ts';
interface Reader {
    readonly host: Pick<Host, 'variable'>;
    /** The texts that the settings had before. The user has not just typed them. */
    readonly known: ReadonlySet<string>;
}
/** The settings with `${NAME}` in the place of each such variable that `before` did not have. Throws where that is in doubt. */
export declare function withPlaceholders(settings: JsonObject, host: Reader['host'], before?: Json): JsonObject;
export {};
