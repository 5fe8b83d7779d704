import type { Host } from '../host.ts';
export declare function setAside(path: string, host: Pick<Host, 'warn'>): Promise<void>;
/** A shortage says nothing about the file, and is thrown. */
export declare function setAsideIfUnreadable(path: string, host: Pick<Host, 'warn'>, read: () => Promise<unknown>): Promise<void>;
/** What was set aside in these folders, or beside a file that they link to. Never rejects. */
export declare function copiesSetAside(folders: readonly string[]): Promise<string[]>;
