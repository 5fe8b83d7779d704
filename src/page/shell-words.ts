// Reads a command line that was typed for a shell, and refuses what only a shell could run. All pure.
import { splitCommandLine } from '../platform/command-line.ts'
import { Refused } from './problem.ts'

const SHELL_OPERATOR = /^(\|\|?|&&?|;|\d?>>?(&\d)?|<)$/

/** As in a shell, a `~` outside quotes at the start of a path stands for `home`. */
export function wordsOfCommandLine(line: string, home: string): string[] {
  return splitCommandLine(line).map(({ text, written, hasOpenQuote }) => {
    if (hasOpenQuote) throw new Refused('open-quote')
    if (SHELL_OPERATOR.test(written)) throw new Refused('shell-operator')
    return /^~(?:$|[\\/])/.test(written) ? home + text.slice(1) : text
  })
}
