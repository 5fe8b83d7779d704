import type { CommandContext, Report } from '../commands/command.ts';
import type { Invocation } from '../commands/invocation.ts';
import type { TerminalHost } from './terminal-host.ts';
export declare function runWithServers({ name, command, words, flags }: Invocation, context: CommandContext & {
    host: TerminalHost;
}): Promise<Report>;
