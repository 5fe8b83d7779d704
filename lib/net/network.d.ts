import type { HttpTarget } from '../config/target.ts';
export interface Request {
    readonly method: string;
    readonly headers: Record<string, string>;
    readonly body?: string;
    readonly signal: AbortSignal;
    /** The request carries nothing secret, so it may follow a redirect to another origin. */
    readonly public?: boolean;
}
export type Route = 'direct' | 'host' | {
    readonly proxy: string;
};
/** `hostDispatcher` is the class name of the process's global dispatcher, and `variable` the proxy variables' choice. */
export declare function chooseRoute(url: URL, { proxy, tls }: Pick<HttpTarget, 'proxy' | 'tls'>, hostDispatcher: string | undefined, variable: string): Route;
export declare class Network {
    #private;
    constructor(target: HttpTarget);
    /** Resolves for any status but a redirect's. Rejects with a fault, or with the signal's reason. */
    fetch(url: URL, request: Request): Promise<Response>;
    close(): Promise<void>;
}
