import { type ProxyServer } from '../../settings/proxy.ts';
/** The proxy that the variables name for `url`: false where NO_PROXY exempts it, and undefined where none is set. */
export declare function proxyFromEnvironment(url: URL, env: NodeJS.ProcessEnv): ProxyServer | false | undefined;
