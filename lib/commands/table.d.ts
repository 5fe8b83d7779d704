import { type Command } from './command.ts';
export declare const SHARED_COMMANDS: Record<string, Command>;
