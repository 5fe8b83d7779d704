import type { Entry } from '../config/row.ts';
import type { Spec } from '../config/schema.ts';
import { type Front, Server } from './server.ts';
import { type State } from './state.ts';
/** A server that is switched off, or whose settings cannot be used or worked out. It has a state and nothing to supervise. */
export interface Inert {
    readonly name: string;
    readonly spec?: Spec;
    readonly warnings: readonly string[];
    readonly state: State;
}
export type Member = Server | Inert;
export declare function isTaken(name: string, members: readonly Member[]): boolean;
/** It would run, had another server not taken its name first. */
export declare function isShutOut(member: Member): boolean;
/** `others` are the members that share its scope. */
export declare function createMember({ name, spec, warnings }: Entry, others: readonly Member[], front: Front): Member;
export declare function findMember(members: readonly Member[], name: string): Member;
/** Throws why the server cannot be used, if it cannot. */
export declare function findServer(members: readonly Member[], name: string): Server;
export declare function serversAmong(members: readonly Member[]): Server[];
