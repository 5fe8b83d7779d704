import { type Text } from '../language/text.ts';
import type { Host } from './host.ts';
type CommandPlace = Pick<Host, 'home' | 'profile' | 'spansProfiles'>;
/** The shortest command line that runs one of our commands from this user's terminal. */
export declare function shellCommand(place: CommandPlace, command: string): string;
export declare function loginFix(host: Host, server: string): Text;
export declare function signInFix(host: Host, server: string): Text;
export {};
