import type { SecureContext } from 'node:tls';
import buildConnector from 'undici/lib/core/connect.js';
import { type ProxyServer } from '../../settings/proxy.ts';
export interface SocketOptions {
    /** For connecting, in milliseconds. */
    readonly timeout: number;
    readonly secureContext?: SecureContext;
}
/**
 * The proxy always resolves the server's name, under `socks5` too: where a proxy is needed, local DNS often fails.
 * @see https://www.rfc-editor.org/rfc/rfc1928
 */
export declare function socksConnector(proxy: ProxyServer, toProxy: SocketOptions, toServer: SocketOptions, signal: AbortSignal): buildConnector.connector;
