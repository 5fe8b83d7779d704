// Reads a command line that was typed for a shell. No shell will run it. All pure.
import { UsageError } from '../commands/command.js';
/** Quoted text, a run of other characters, spaces, or a quote that is never closed. */
const PIECE = /"((?:\\"(?=[^"]*")|[^"])*)"|'([^']*)'|“([^”]*)”|(?:\\ |[^\s"'“])+|\s+|./gs;
const SHELL_OPERATOR = /^(\|\|?|&&?|;|\d?>>?(&\d)?|<)$/;
/** A backslash stays, as in a Windows path, unless it comes before a space, a line break or an inner double quote. */
export function wordsOfCommandLine(line) {
    const words = [];
    let word;
    for (const [piece, double, single, curly] of `${line.replace(/\\\r?\n/g, ' ')} `.matchAll(PIECE)) {
        const quoted = double?.replaceAll('\\"', '"') ?? single ?? curly;
        if (quoted !== undefined)
            word = (word ?? '') + quoted;
        else if (/^["'“]/.test(piece))
            throw new UsageError('the command line has a quote that is not closed');
        else if (SHELL_OPERATOR.test(piece))
            throw new UsageError(`no shell runs this command, so ${piece} would not work`);
        else if (piece.trim())
            word = (word ?? '') + piece.replaceAll('\\ ', ' ');
        else if (word !== undefined) {
            words.push(word);
            word = undefined;
        }
    }
    return words;
}
