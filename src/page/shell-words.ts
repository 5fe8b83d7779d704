// Reads a command line that was typed for a shell. No shell will run it. All pure.
import { Refused } from './problem.ts'

/** Quoted text, a gap between words, a run of other characters, or a quote that is never closed. */
const PIECE = /"((?:\\"(?!\s)(?=[^"]*")|[^"])*)"|'([^']*)'|“([^”]*)”|(\s(?:\\?\s)*)|(?:\\ (?! )|[^\s"'“])+|./gs
const SHELL_OPERATOR = /^(\|\|?|&&?|;|\d?>>?(&\d)?|<)$/

/**
 * A backslash stays, as in a Windows path. It goes only before a space or an inner double quote, and where it stands
 * alone, as it did at the end of a line. As in a shell, a `~` outside quotes at the start of a path stands for `home`.
 */
export function wordsOfCommandLine(line: string, home: string): string[] {
  const words: string[] = []
  let word: string | undefined
  for (const [piece, double, single, curly, gap] of line.matchAll(PIECE)) {
    const quoted = double?.replaceAll('\\"', '"') ?? single ?? curly
    if (gap !== undefined) {
      if (word !== undefined) words.push(word)
      word = undefined
    } else if (quoted !== undefined) word = (word ?? '') + quoted
    else if (/^["'“]/.test(piece)) throw new Refused('open-quote')
    else if (SHELL_OPERATOR.test(piece)) throw new Refused('shell-operator')
    else if (word === undefined && /^~(?:$|[\\/])/.test(piece)) word = home + piece.slice(1).replaceAll('\\ ', ' ')
    else word = (word ?? '') + piece.replaceAll('\\ ', ' ')
  }
  return word === undefined ? words : [...words, word]
}
