import { type Workaround } from '../connection/transport/workarounds.ts';
export declare class WorkaroundMemory {
    #private;
    get names(): Workaround[];
    has(name: Workaround): boolean;
    /** They can be found out again, so a file that cannot be read counts as empty. */
    load(path: string): Promise<void>;
    add(name: Workaround, serverVersion?: string): void;
    delete(name: Workaround): void;
    /** `needed` are those that this handshake newly needed. */
    connected(serverVersion: string, needed: readonly Workaround[]): void;
    /** Resolves once nothing is being written. */
    close(): Promise<void>;
}
