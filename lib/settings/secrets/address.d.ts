/**
 * The address in a URL, a DSN or a connection string, without its passwords, tokens and keys. It is the same for
 * a new password, and differs for another host, database or user. It is for comparing, and may not be a valid address.
 */
export declare function addressIn(value: string): string | undefined;
