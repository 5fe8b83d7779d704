import { type Dirent } from 'node:fs';
export interface WriteOptions {
    /** Left out, the file keeps its permissions. */
    readonly mode?: number;
    /** False is for derived data, which a power cut may lose. */
    readonly fsync?: boolean;
    /** Runs once the new content is on the disk, and before it replaces the old. If it fails, so does the write. */
    readonly beforeReplace?: () => Promise<unknown>;
}
export declare function makePrivateFolder(path: string): Promise<void>;
export declare function ignoreMissing(error: unknown): undefined;
/** Where `path` leads through any symbolic links. The file at the end need not exist yet. */
export declare function followLinks(path: string): Promise<string>;
/** Replaces a file in one step. A symbolic link stays one. Writes to one path happen in the order of the calls. */
export declare function writeWhole(path: string, content: string | Uint8Array, options?: WriteOptions): Promise<void>;
/** Writes a file that only its owner may read. */
export declare function writePrivate(path: string, text: string, options?: Omit<WriteOptions, 'mode'>): Promise<void>;
/** Rethrows an error from editing a file of settings. One from the system becomes a fault that names the file. */
export declare function throwUnwritable(path: string, error: unknown): never;
/** Throws unless `path` could be replaced now by a file that is `growth` bytes larger. */
export declare function assertRoomFor(path: string, growth: number): Promise<void>;
/** The text of a file, or undefined if there is no such file. */
export declare function readText(path: string): Promise<string | undefined>;
/** Removes the drafts that killed writers left of a file, and of its backups. Nobody may be writing it. Never rejects. */
export declare function removeDrafts(realPath: string): Promise<void>;
/** Removes the file that `path` leads to, if there is one, and its drafts. */
export declare function removeFile(path: string): Promise<void>;
/** Removes the files of a folder that were last written more than `keptMs` ago. Each process does so only once. */
export declare function pruneFolderOnce(folder: string, keptMs: number): Promise<void>;
/** Makes a dated, owner-only copy of a file, and resolves to its path. */
export declare function backUp(path: string): Promise<string>;
/** Changes when the file is written, replaced, made or deleted. */
export declare function stampOf(path: string): string;
/** Polls, since the file and its folder may not exist yet. Never keeps the process alive. */
export declare function watch(path: string, onChange: () => void): () => void;
/** Empty if the folder is missing or cannot be read. */
export declare function folderEntries(folder: string): Dirent[];
