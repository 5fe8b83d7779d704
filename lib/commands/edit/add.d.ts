import { type Destination, type EditContext } from '../../inventory/edit/edit.ts';
import type { Listed } from '../../inventory/resolve.ts';
import type { JsonObject } from '../../platform/json/json.ts';
import type { Report } from '../command.ts';
import { type EditOptions } from './edit-report.ts';
/** Its JSON also has the names of the new servers. */
export type AddReport = Report<{
    readonly names: readonly string[];
}>;
export interface AddOptions extends Pick<EditOptions, 'dryRun'> {
    readonly destination?: Destination;
    /** An import has shown the servers already, and has chosen their names. */
    readonly isPlanned?: boolean;
}
/** The names that a new server cannot have. A project's entry holds none against the user's own, and neither does another profile. */
export declare function namesInUse(list: readonly Listed[], destination: Destination): Listed[];
/** Adds all of these servers, or none. Their keys are their names. A literal secret goes to our store. */
export declare function addServers(context: EditContext, servers: Readonly<Record<string, JsonObject>>, { destination, dryRun, isPlanned }?: AddOptions): Promise<AddReport>;
