export declare function makePrivateFolder(path: string): Promise<void>;
/** `fsync: false` is for derived data, which a power cut may lose. */
export declare function writePrivate(path: string, text: string, { fsync }?: {
    fsync?: boolean | undefined;
}): Promise<void>;
/** The text of a file, or undefined if there is no such file. */
export declare function readText(path: string): Promise<string | undefined>;
/** Moves a file that cannot be read out of the way, keeping it. */
export declare function setAside(path: string): Promise<void>;
/** Polls, since the file and its folder may not exist yet. Never keeps the process alive. */
export declare function watch(path: string, onChange: () => void): () => void;
