import { type LogoutOutcome } from '../connection/auth/oauth/oauth.ts';
import type { Server, SignInOptions } from '../servers/server.ts';
import type { CommandContext, Flags, Report } from './command.ts';
export declare function signInOptions(flags: Flags): SignInOptions;
/** `beforeReport` runs once the server is signed in, before its status is read. */
export declare function login(context: CommandContext, name: string, options: SignInOptions, beforeReport?: (server: Server) => Promise<void>): Promise<Report>;
/** A row that was removed or disabled leaves its sign-in behind, under its name. */
export declare function logout({ servers, host }: CommandContext, name: string): Promise<Report<{
    logouts: {
        name: string;
        outcome: LogoutOutcome;
    }[];
}>>;
/** All profiles of a dsh home share its sign-ins. */
export declare function logoutAll({ servers, host }: CommandContext): Promise<Report>;
