import { Fault } from './fault.ts';
export declare const FOR_MODEL: {
    readonly connect: 'call mcp_connect, or ';
    readonly leaveToUser: 'leave it to the user, who can ';
    readonly stopAsking: 'do not ask again unless the user wants to sign in. If so, ';
};
/** Text that may hold fixes, without the steps that a user cannot take. */
export declare function forUser(text: string): string;
/** The fault as it is where nobody can be asked: there `mcp_connect` can only try again, and the rest is for the user. */
export declare function withoutAsking(fault: Fault): Fault;
