import type { Spec } from '../../settings/schema.ts';
import { Fault } from '../../fault/fault.ts';
import type { Host } from '../../platform/host.ts';
export type Place = {
    readonly kind: 'workspace';
    readonly folder: string;
    readonly stamp: string;
} | {
    readonly kind: 'private';
    readonly folder: string;
}
/** `undecided` and `refused` are for a server that depends on the folder. A refusal is the user's choice, and no fault. */
 | {
    readonly kind: 'undecided' | 'refused' | 'gone';
    readonly why: Fault;
};
/** Asks the disk, and so holds only for now: a path can come to lead elsewhere. */
export declare function placeFor(spec: Spec, path: string, host: Host): Place;
export declare function isSamePlace(one: Place, other: Place): boolean;
