import type { Connection } from '../connection/transport/connection.ts';
/** All the requests from one moment when the server had none to the next such moment. */
interface Burst {
    open: number;
    sent: number;
    answered: number;
}
export interface WatchedServer {
    isKnownToLoseReplies(): boolean;
    setLosesReplies(losesReplies: boolean, connection: Connection): void;
    /** Asks whether it is still there. `stopped` aborts if the user stops the call that is the reason to ask. */
    probe(stopped: AbortSignal): void;
}
/** What the calls of one server have shown. */
export declare class LostReplies {
    #private;
    readonly server: WatchedServer;
    constructor(server: WatchedServer);
    joinBurst(): Burst;
    sentAlone(lostIn: Burst, isAnswered: boolean, connection: Connection): void;
    forget(): void;
}
/** Follows the requests of one call. */
export declare class ReplyWatch {
    #private;
    constructor(losses: LostReplies, stopped: AbortSignal);
    /** Once the server has lost this call while it had others too, no other may run beside it. */
    get goesAlone(): boolean;
    /** Whether its last reply could have collided with another one, on a stream that all replies share. */
    get mayHaveCollided(): boolean;
    aboutToSend(): Promise<void>;
    sent(connection: Connection): void;
    /** A server that has lost a reply may say nothing more, or end only when it reads its next request. So we ask it. */
    heardNothing(): void;
    answered(): void;
    /** `hasStarted`: the server has sent progress or a question for it. */
    failed(error: unknown, hasStarted: boolean): void;
}
export {};
