import type { LogoutOutcome } from '../connection/auth/oauth/saved-sign-in.ts';
import { type Envelope } from '../connection/auth/store/envelope.ts';
import { type Words } from '../language/text.ts';
import type { Server, SignInOptions } from '../servers/server.ts';
import type { CommandContext, Flags, Report } from './command.ts';
interface Logout {
    readonly name: Words;
    readonly outcome: LogoutOutcome;
    /** Present if the sign-in was at the company's identity provider. `servers` are those of this profile that used it. */
    readonly identityProvider?: {
        readonly issuer: string;
        readonly servers: readonly string[];
    };
}
export declare function signInOptions(flags: Flags): SignInOptions;
/** `beforeReport` runs once the server is signed in, before its status is read. */
export declare function login(context: CommandContext, name: string, options: SignInOptions, beforeReport?: (server: Server) => Promise<void>): Promise<Report>;
/** The credential files in a folder, each with its envelope if that can be understood. */
export declare function credentialsIn(folder: string): Promise<{
    path: string;
    envelope: Envelope | undefined;
}[]>;
/** A row that was removed or disabled leaves its sign-in behind, under its name. */
export declare function logout(context: CommandContext, name: string): Promise<Report<{
    logouts: Logout[];
}>>;
/** All profiles of a dsh home share its sign-ins. */
export declare function logoutAll(context: CommandContext): Promise<Report>;
export {};
