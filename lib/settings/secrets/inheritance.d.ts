import type { Host } from '../../platform/host.ts';
import type { Spec } from '../schema.ts';
/** The address of a proxy or a registry without its login, for a server that may have no secret. Undefined for any other variable. */
export declare function addressWithoutLogin(name: string, value: string): string | undefined;
export interface Inheritance {
    /** The secrets that it does not get: by their names, by their values, or since another row uses them as credentials. */
    readonly withheld: readonly string[];
    /** The variables that it gets although they may hold a secret. */
    readonly toMask: Readonly<Record<string, string>>;
}
/** `env` has the server's own variables, which take the place of dsh's. */
export declare function inheritanceOf(spec: Spec, env: Readonly<Record<string, string>>, host: Host): Inheritance;
export declare function isInherited(name: string, withheld: readonly string[], { unsetEnv }: Spec): boolean;
/** Whether a server may get this variable only through `env`. An address that is not set now may have a password later. */
export declare function mayBeWithheld(name: string): boolean;
/** A server that lacks a variable may end, hang or refuse its handshake, and seldom says which one it was. */
export declare function withWithheld(error: unknown, withheld: readonly string[]): unknown;
