import { type Text, type Words } from '../../../language/text.ts';
import type { Host } from '../../../platform/host.ts';
import type { OAuthTarget } from '../../../settings/target.ts';
/** A page to show, or an address to send the browser on to. */
export type CallbackOutcome = {
    readonly status: number;
    readonly title: Text;
    readonly text: Words;
} | {
    readonly location: string;
};
export interface CallbackListener {
    readonly redirectUri: string;
    /** Answers each request to the callback path. It must not reject. */
    onCallback: (params: URLSearchParams) => Promise<CallbackOutcome> | undefined;
    close(): void;
}
/** Rejects with the system's error if the port cannot be bound. */
export declare function listen({ callbackHost, callbackPath }: OAuthTarget, port: number, frontEnd: Pick<Host, 'dictionary'>): Promise<CallbackListener>;
