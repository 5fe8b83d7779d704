import { Fault } from './fault.ts';
/** Their Chinese is empty, since only a user reads that. */
export declare const FOR_MODEL: {
    connect: import("../language/text.ts").Text;
    leaveToUser: import("../language/text.ts").Text;
    stopAsking: import("../language/text.ts").Text;
};
/** Text that may hold fixes, without the steps that a user cannot take. */
export declare function forUser(text: string): string;
/** The fault as it is where nobody can be asked: there `mcp_connect` can only try again, and the rest is for the user. */
export declare function withoutAsking(fault: Fault): Fault;
