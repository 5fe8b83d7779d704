import { type YAMLMap } from 'yaml';
import type { Edit } from '../inventory/edit/edit.ts';
import { type JsonObject } from '../platform/json/json.ts';
import type { ManagedServer } from '../inventory/profile/manager.ts';
/** Makes the manager's settings of a server mean the same to us. */
export declare function adaptManagedConfig(config: YAMLMap, settings: JsonObject): void;
/**
 * Moves the server's own YAML into a new row, so that its comments and `!!js` values stay. Returns that row, or undefined
 * if an alias, an expression or a parent row decides on the server, which only the user can move.
 */
export declare function moveManagedServer({ name, settings, enabled, row }: ManagedServer, edit: Edit): YAMLMap | undefined;
