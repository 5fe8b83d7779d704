export interface Host {
    /** The dsh home. */
    readonly home: string;
    readonly profile: string;
    /** Where the user stands. */
    readonly cwd: string;
    /** The environment, without what the project's `.env` added. */
    environment(): NodeJS.ProcessEnv;
    /** The value of a name. With `trusted`, the project's `.env` is passed over. */
    lookUp(name: string, trusted: boolean): Promise<string | undefined>;
    /** Where `lookUp` looks, in words. */
    places(): string;
    /** Shows one line to the person. */
    warn(line: string): void;
}
/** All text is plain: the front escapes it for its own medium. */
export interface Question {
    readonly title: string;
    readonly text: string;
    readonly link?: {
        readonly label: string;
        readonly url: string;
    };
    readonly options?: readonly string[];
    readonly multiple?: boolean;
}
export interface Answer {
    readonly selected: readonly string[];
    readonly typed?: string;
}
export interface Person {
    /** The question is withdrawn, and the promise rejects, when `signal` aborts. `absent`: nobody is there to answer. */
    ask(question: Question, signal: AbortSignal): Promise<Answer | 'dismissed' | 'absent'>;
}
/** The whole command that runs a verb from a terminal. */
export declare function shellCommand(host: Pick<Host, 'profile'>, verb: string): string;
export declare function loginFix(host: Host, server: string): string;
export declare function signInFix(host: Host, server: string): string;
