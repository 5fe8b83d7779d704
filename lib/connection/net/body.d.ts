import type { HttpResponse } from './exchange.ts';
export declare function mediaType(response: HttpResponse): string;
export declare function readBytes(response: HttpResponse, limit: number): Promise<Buffer>;
export declare function readBody(response: HttpResponse, limit: number): Promise<string>;
export interface ErrorBody {
    readonly text: string;
    /** False if it was too long, or broke off. */
    readonly isWhole: boolean;
}
/** Enough of an error's body to quote and classify. Never rejects, since the status says enough. */
export declare function readErrorBody(response: HttpResponse): Promise<ErrorBody>;
export interface ServerSentEvent {
    readonly type: string;
    /** Not yet decoded, so that an event which is not UTF-8 spoils no other. */
    readonly data: Buffer;
}
export interface EventHandlers {
    onEvent(event: ServerSentEvent): void;
    onId?(id: string): void;
    onRetry?(ms: number): void;
}
/**
 * Reads an event stream to its end. The limit holds for each event.
 * Some servers leave out the blank line after their last event, so a line that holds a whole message needs none.
 * @see https://html.spec.whatwg.org/multipage/server-sent-events.html#event-stream-interpretation
 */
export declare function readEvents(response: HttpResponse, limit: number, handlers: EventHandlers): Promise<void>;
