import type { DiagnosisStep } from './diagnosis.ts';
import type { OwnedServer, Server } from './server.ts';
import type { ServerSnapshot } from './snapshot.ts';
export declare function whyInactive({ name, state, fault, warnings, refusal, listed }: ServerSnapshot): Error;
export declare class InactiveServer implements OwnedServer {
    #private;
    readonly name: string;
    readonly spec: ServerSnapshot['spec'];
    readonly snapshot: ServerSnapshot;
    constructor(known: Pick<ServerSnapshot, 'name' | 'listed' | 'spec' | 'warnings' | 'state' | 'awaitedEntry' | 'refusal'>);
    readonly connect: () => Promise<never>;
    readonly reconnect: () => Promise<never>;
    readonly loadTools: () => Promise<never>;
    readonly callTool: () => Promise<never>;
    readonly request: () => Promise<never>;
    readonly signIn: () => Promise<never>;
    readonly signOut: () => Promise<never>;
    readonly recordShown: () => Promise<never>;
    readonly approve: () => Promise<never>;
    forWorkspace(): Server;
    diagnose(): Promise<DiagnosisStep[]>;
    start(): Promise<void>;
    restoreTools(): Promise<void>;
    secretChanged(): Promise<void>;
    dispose(): Promise<void>;
}
