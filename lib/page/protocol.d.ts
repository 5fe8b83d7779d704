import type { FaultView } from '../fault/fault.ts';
/** The name of the page's route on dsh's channel. */
export declare const CHANNEL = "mcp-client-plus";
/** Something that the user asks for. Each is carried out by a command. */
export type Action = {
    type: 'login';
    name: string;
} | {
    type: 'logout';
    name: string;
} | {
    type: 'reconnect';
    name: string;
};
export interface Requests {
    overview: {
        params: object;
        result: Overview;
    };
    /** Null if there is no such server. */
    server: {
        params: {
            name: string;
        };
        result: ServerDetail | null;
    };
    start: {
        params: {
            action: Action;
        };
        result: Progress;
    };
    progress: {
        params: {
            id: string;
        };
        result: Progress;
    };
    /** Answers the sign-in of this server with the address that the browser ended on. With none, cancels it. */
    answer: {
        params: {
            name: string;
            address?: string;
        };
        result: null;
    };
}
export type Reply<Result> = {
    result: Result;
} | {
    problem: Problem;
};
export type Problem = {
    fault: FaultView;
} | {
    message: string;
};
/** An action may take minutes, and a browser has few connections, so no request waits for one to end. */
export interface Progress {
    id: string;
    /** Absent while the action is under way. */
    outcome?: Outcome;
}
export type Outcome = {
    done: Done;
} | {
    problem: Problem;
};
export type Done = 'signed-in' | 'cancelled' | 'revoked' | 'not-revoked' | 'not-signed-in' | 'connected';
export interface Overview {
    /** Those that need the user come first. */
    servers: ServerSummary[];
    /** Whether dsh makes a browser log in. If not, any program on this machine can send what the page sends. */
    hasLogin: boolean;
}
export type PageState = 'connecting' | 'connected' | 'idle' | 'reconnecting' | 'needs-auth' | 'failed' | 'disabled';
export interface ServerSummary {
    name: string;
    state: PageState;
    /** Its URL or its program, without the arguments, and with secrets masked. */
    target?: string;
    toolCount: number;
    fault?: FaultView & {
        needsSignIn: boolean;
    };
    retryInSeconds?: number;
    /** Absent if it does not use OAuth. */
    signedIn?: boolean;
    /** The action that is under way, from this page or another. */
    running?: Action['type'];
    signInStep?: SignInStep;
}
/** What a sign-in that is under way needs from the user. */
export interface SignInStep {
    url: string;
    userCode?: string;
    askedAgain?: 'wrong-address' | 'scope-refused';
}
export interface ServerDetail {
    transport: string;
    protocolVersion?: string;
    scopes: string[];
    warnings: string[];
    tools: ToolSummary[];
}
export interface ToolSummary {
    name: string;
    description: string;
    readOnly: boolean;
    /** Whether the model can use it. */
    offered: boolean;
}
