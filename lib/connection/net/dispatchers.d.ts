import type { Dispatcher } from 'undici';
import { type ProxyServer } from '../../settings/proxy.ts';
import type { HttpTarget } from '../../settings/target.ts';
/** `signal` ends every socket that the dispatcher opens. */
export declare function createDispatcher({ tls, connectTimeoutMs }: HttpTarget, proxy: ProxyServer | undefined, signal: AbortSignal): Promise<Dispatcher>;
