import type { Decider } from '../platform/host.ts';
export declare class SignInCards {
    #private;
    share(caller: Decider, show: () => Promise<boolean>): Promise<boolean>;
}
