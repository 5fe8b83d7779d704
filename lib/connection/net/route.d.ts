import type { Dispatcher } from 'undici';
import type { ProxyServer } from '../../settings/proxy.ts';
import type { HttpTarget } from '../../settings/target.ts';
export type NetworkRoute = 'direct' | 'host' | ProxyServer;
/**
 * The global dispatcher that the host installed, in the form that every version of Node has.
 * Node's own does not count: it would stop connecting after 10 s, whatever `connectTimeoutMs` says.
 */
export declare function hostDispatcher(): {
    dispatcher: Dispatcher;
    className: string;
} | undefined;
/** `hostClass` is the class name of the host's dispatcher, if it has one. */
export declare function chooseRoute(url: URL, { proxy, tls }: Pick<HttpTarget, 'proxy' | 'tls'>, hostClass: string | undefined, env: NodeJS.ProcessEnv): NetworkRoute;
