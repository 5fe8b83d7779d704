import { type Json } from '../../platform/json/json.ts';
import { type Profile, type ProfileRow } from './profile.ts';
export interface ManagedServer {
    readonly name: string;
    readonly settings: Json;
    readonly enabled: boolean;
    /** The server's own row, or else the manager's, which has it under `config.servers`. */
    readonly row: ProfileRow;
    readonly hasOwnRow: boolean;
}
export declare function managedServers({ rows }: Profile): ManagedServer[];
