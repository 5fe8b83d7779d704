// Reads a command line that was typed for a shell, and refuses what only a shell could run. All pure.
import { splitCommandLine } from '../platform/command-line.js';
import { Refused } from './problem.js';
const SHELL_OPERATOR = /^(\|\|?|&&?|;|\d?>>?(&\d)?|<)$/;
/** As in a shell, a `~` outside quotes at the start of a path stands for `home`. */
export function wordsOfCommandLine(line, home) {
    return splitCommandLine(line).map(({ text, written, hasOpenQuote }) => {
        if (hasOpenQuote)
            throw new Refused('open-quote');
        if (SHELL_OPERATOR.test(written))
            throw new Refused('shell-operator');
        return /^~(?:$|[\\/])/.test(written) ? home + text.slice(1) : text;
    });
}
