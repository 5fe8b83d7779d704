import { type ToolValue } from '../../calls/results/result.ts';
import { type Words } from '../../language/text.ts';
import type { Host } from '../../platform/host.ts';
import type { JsonObject } from '../../platform/json/json.ts';
import type { Place } from '../../consent/folders/place.ts';
export interface Placement {
    readonly server: string;
    readonly host: Host;
    readonly workspace: string;
    readonly place: Place;
}
/** The data that the server has in folders of ours, for `get` and `doctor`. Only `old` leaves out the folder in use. */
export declare function dataNotes({ server, host, workspace, place }: Placement, only?: 'old'): Words[];
export declare function withFolderNotes(placement: Placement, args: JsonObject, signal: AbortSignal, call: () => Promise<ToolValue>): Promise<ToolValue>;
