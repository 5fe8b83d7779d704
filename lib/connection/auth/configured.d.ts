import type { Spec } from '../../settings/schema.ts';
import { type HttpTarget } from '../../settings/target.ts';
import type { Host } from '../../platform/host.ts';
import type { Authorizer, AuthFailure } from './authorizer.ts';
type HeaderMap = Record<string, string>;
export declare class ConfiguredCredentials implements Authorizer {
    #private;
    constructor(spec: Spec, target: HttpTarget, host: Host);
    headers(): Promise<HeaderMap>;
    unauthorized({ sent, reply, repeats }: AuthFailure): Promise<void>;
    close(): Promise<void>;
}
export {};
