export interface ProxyServer {
    /** May hold a user name and password. */
    readonly url: string;
    /** The setting or the variable that names it. */
    readonly source: string;
}
/** Reads a proxy's address as curl does: with no scheme, it is http. Throws `invalid-config`. */
export declare function parseProxy(text: string, source: string): ProxyServer;
/** The user name and password in a proxy's URL, decoded. A % that starts no escape stands for itself. */
export declare function proxyCredentials({ url }: ProxyServer): {
    username: string;
    password: string;
};
