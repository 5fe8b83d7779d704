import type { HostRules } from '../../settings/sandbox.ts';
import type { OnClose } from './on-close.ts';
export interface ProxyAddress {
    /** On Linux, where the sandbox has a network of its own. */
    readonly socket?: string;
    readonly port?: number;
    readonly token: string;
}
/** `host` is as `allowedDomains` takes it. `isDenied`: it is in `deniedDomains`. */
type OnBlocked = (host: string, isDenied: boolean) => void;
/** `env` may name a company's proxy, which this one then goes through. */
export declare function startProxy(rules: HostRules, env: NodeJS.ProcessEnv, onClose: OnClose, onBlocked: OnBlocked): Promise<ProxyAddress>;
export {};
