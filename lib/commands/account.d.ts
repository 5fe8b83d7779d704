import { type LogoutOutcome } from '../auth/oauth/oauth.ts';
import type { Report, CommandContext } from './command.ts';
export declare function login(context: CommandContext, name: string, options: {
    browser: boolean;
    device?: boolean;
}): Promise<Report>;
/** A row that was removed or disabled leaves its sign-in behind, under its name. */
export declare function logout({ servers, host }: CommandContext, name: string): Promise<Report<{
    logouts: {
        name: string;
        outcome: LogoutOutcome;
    }[];
}>>;
/** All profiles of a dsh home share its sign-ins. */
export declare function logoutAll({ servers, host }: CommandContext): Promise<Report>;
