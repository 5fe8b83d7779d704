import { type EventSourceMessage } from 'eventsource-parser';
export declare function mediaType(response: Response): string;
export declare function readBody(response: Response, limit: number): Promise<string>;
/** Enough of an error's body to quote and classify. The status stands even if the body cannot be read. */
export declare function readErrorBody(response: Response): Promise<string>;
export interface EventHandlers {
    onEvent(event: EventSourceMessage): void;
    onId?(id: string): void;
    onRetry?(ms: number): void;
}
/** Reads an event stream to its end. The limit holds for each event. */
export declare function readEvents(response: Response, limit: number, handlers: EventHandlers): Promise<void>;
