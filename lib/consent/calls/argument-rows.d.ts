import type { ArgumentRow } from '../../platform/host.ts';
import { type JsonObject } from '../../platform/json/json.ts';
/** The rows hold about `limit` characters. `hidden` counts those that had no room. */
export declare function argumentRows(args: JsonObject, limit: number): {
    rows: ArgumentRow[];
    hidden: number;
};
