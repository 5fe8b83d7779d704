export interface Unnamed {
    /** What the user or the other client calls it. */
    readonly label: string;
    /** The name that it has had so far. It stays, unless another server in the list has had the same. */
    readonly established?: string;
    /** Tells apart servers of the same label. */
    readonly scope?: string;
}
/** The name that version 0.1.0 made from a key. Tool names, rules and sign-ins depend on it. */
export declare function establishedName(key: string): string | undefined;
/** A long name loses its publisher first, then the words that every server has, and then its end. */
export declare function readableName(label: string): Promise<string>;
/** The suffix comes from the server and not from its position, so that a name cannot pass to another server. */
export declare function withSuffix(name: string, identity: unknown): string;
export declare function serverNames(servers: readonly Unnamed[]): Promise<string[]>;
