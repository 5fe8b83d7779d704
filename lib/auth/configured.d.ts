import type { Spec } from '../config/schema.ts';
import { type HttpTarget } from '../config/target.ts';
import type { Host } from '../platform/host.ts';
import type { Authorizer, Refusal } from './authorizer.ts';
type Headers = Record<string, string>;
export declare class ConfiguredCredentials implements Authorizer {
    #private;
    constructor(spec: Spec, target: HttpTarget, host: Host);
    headers(): Promise<Headers>;
    unauthorized({ sent, reply, repeats }: Refusal): Promise<void>;
    close(): Promise<void>;
}
export {};
