import { type Report } from '../commands/command.ts';
export declare function completionScript(shell: string): Report;
