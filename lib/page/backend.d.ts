import type { PageHost } from './page-context.ts';
import type { Reply, Requests } from './protocol.ts';
type Result = Requests[keyof Requests]['result'];
export declare class PageBackend {
    #private;
    constructor(dsh: PageHost);
    /** Never rejects. */
    reply(payload: unknown): Promise<Reply<Result>>;
}
export {};
