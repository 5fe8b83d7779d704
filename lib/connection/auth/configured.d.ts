import type { Spec } from '../../settings/schema.ts';
import { type HttpTarget } from '../../settings/target.ts';
import type { Host } from '../../platform/host.ts';
import type { Authorizer, AuthFailure, Credentials } from './authorizer.ts';
export declare class ConfiguredCredentials implements Authorizer {
    #private;
    constructor(spec: Spec, target: HttpTarget, host: Host);
    credentials(): Promise<Credentials>;
    unauthorized({ sent, reply, repeats }: AuthFailure): Promise<void>;
    close(): Promise<void>;
}
