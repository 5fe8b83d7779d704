import { type Entry } from '../../inventory/sources/read-row.ts';
import type { Spec } from '../../settings/schema.ts';
import { Fault } from '../../fault/fault.ts';
import type { Host } from '../../platform/host.ts';
import type { JsonObject } from '../../platform/json/json.ts';
import type { CommandContext, Report } from '../command.ts';
import { type AddReport } from './edit-report.ts';
import { type EditOptions } from './servers-file-edit.ts';
/** What the commands that edit settings need. They read the files, and not the running servers. */
export type EditContext = Pick<CommandContext, 'host' | 'signal'>;
/** What would stop the server before it is even started or reached, such as a missing secret. */
export declare function targetFault(spec: Spec, host: Host): Promise<Fault | undefined>;
/** Throws if the server could never work. Otherwise gives its settings as they may be shown, and notes for the user. */
export declare function describeNewServer({ spec, warnings }: Pick<Entry, 'spec' | 'warnings'>, settings: JsonObject, host: Host): Promise<string[]>;
/** A row keeps what the user typed, so it may now hold a secret. */
export declare function literalSecretNotes({ url, proxy, headers, env, args, oauth }: Spec): string[];
/** Adds all of these servers to servers.json, or none. Their keys are their names. A literal secret goes to our store. */
export declare function addServers(context: EditContext, servers: Readonly<Record<string, JsonObject>>, options?: EditOptions): Promise<AddReport>;
/** Adds one server as a row of the host's profile. */
export declare function addRow(context: EditContext, name: string, settings: JsonObject, { dryRun }?: EditOptions): Promise<Report>;
