import type { OAuthTarget } from '../../config/target.ts';
export interface Outcome {
    readonly status: number;
    readonly title: string;
    readonly text: string;
}
export interface Listener {
    readonly redirectUri: string;
    /** Answers each request to the callback path. It must not reject. */
    onCallback: (params: URLSearchParams) => Promise<Outcome> | undefined;
    close(): void;
}
/** Rejects with the system's error if the port cannot be bound. */
export declare function listen({ callbackHost, callbackPath }: OAuthTarget, port: number): Promise<Listener>;
