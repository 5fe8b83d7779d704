import { type Json } from '../platform/json.ts';
import { type Profile, type ProfileRow } from './profile.ts';
export interface ManagedServer {
    readonly name: string;
    readonly settings: Json;
    readonly enabled: boolean;
    /** The manager's row, which has the server under `config.servers`. */
    readonly row: ProfileRow;
}
export declare function managedServers({ rows }: Profile): ManagedServer[];
