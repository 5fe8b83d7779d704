// Splits a line into words, as people type it for any shell or for none. No shell will run it. All pure.

export interface Word {
  readonly text: string
  /** As it stands in the line, with its quotes. */
  readonly written: string
  /** It has a quote that is never closed, and so stays in `text`. */
  readonly hasOpenQuote: boolean
}

/** A lone backslash is part of a gap: it ended a line before several were pasted into one. */
const GAP = /\s(?:\\?\s)*/y
/** JSON keeps its quotes, to the end of the word. A placeholder such as `${HOME}` is no JSON. */
const JSON_TEXT = /(?<!\$)[[{](?:"(?:[^"\\]|\\.)*"?|[^\s"])*/sy
/** A backslash before the last double quote ends a Windows path. So does one before a space, unless it closes an inner quote. */
const DOUBLE_QUOTED = /"((?:\\"(?!\s)(?:[^"]*\\")?(?=[^"]*")|[^"])*)"/y
/** After a letter, a single quote is an apostrophe, unless that letter is an option, as in `-p'secret'`. */
const OTHER_QUOTED = /(?<=^|[^\p{L}\d]|\s-\w)'([^']*)'|“([^“”]*)”/uy
/** A space that a backslash keeps in its word. After a drive, a dot or another folder of Windows, the word ends. */
const ESCAPED_SPACE = /(?=\\ )(?<!:|(?:^|\s)\.\.?|\\[^\s\\]{1,255})\\( )(?! )/y

export function splitCommandLine(line: string): Word[] {
  const words: Word[] = []
  let at = 0
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at
    const match = pattern.exec(line)
    at += match?.[0].length ?? 0
    return match
  }
  for (take(GAP); at < line.length; take(GAP)) {
    const start = at
    let [text, hasOpenQuote] = ['', false]
    while (at < line.length && !/\s/.test(line[at]!)) {
      const piece =
        take(JSON_TEXT)?.[0] ??
        take(DOUBLE_QUOTED)?.[1]!.replaceAll('\\"', '"') ??
        (take(OTHER_QUOTED) ?? take(ESCAPED_SPACE))?.slice(1).join('')
      if (piece === undefined) hasOpenQuote ||= /["'“]/.test(line[at]!)
      text += piece ?? line[at++]
    }
    words.push({ text, written: line.slice(start, at), hasOpenQuote })
  }
  return words
}

export function splitWords(line: string): string[] {
  return splitCommandLine(line).map(({ text }) => text)
}

/** Whether a shell runs the word after this one as a script. */
export function isScriptOption(word = ''): boolean {
  return /^(-[a-z]?c|\/c|-command)$/i.test(word)
}
