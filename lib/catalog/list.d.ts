import type { Spec } from '../config/schema.ts';
import { type Json, type JsonObject } from '../platform/json.ts';
import type { Connection } from '../transport/connection.ts';
import type { Catalog } from './catalog.ts';
/** Each page's items, to the last page. Returns a note if it had to stop early. */
export declare function readPages(what: string, fetchPage: (params: JsonObject | undefined) => Promise<JsonObject>, take: (items: Json[]) => Promise<string | undefined> | undefined): Promise<string | undefined>;
export declare function listCatalog(connection: Connection, spec: Spec, signal: AbortSignal): Promise<Catalog>;
