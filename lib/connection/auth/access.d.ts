import type { Spec } from '../../settings/schema.ts';
import type { HttpTarget, StdioTarget, Target } from '../../settings/target.ts';
import type { Network } from '../net/network.ts';
import type { Host } from '../../platform/host.ts';
import type { Authorizer } from './authorizer.ts';
import type { OAuth } from './oauth/oauth.ts';
export interface HttpAccess {
    readonly target: HttpTarget;
    readonly network: Network;
    readonly authorizer: Authorizer;
    /** The authorizer, where it is OAuth. */
    readonly oauth?: OAuth;
}
export type Access = HttpAccess | {
    readonly target: StdioTarget;
    readonly network?: never;
    readonly oauth?: never;
};
/** `onAccountChange` is called at each sign-in and logout, in this process or another. */
export declare function openAccess(spec: Spec, target: Target, host: Host, onAccountChange: () => void): Promise<Access>;
export declare function closeAccess(access: Access | undefined): Promise<void>;
