// The secrets that users write into a command's arguments.
import { SHORTEST_TOKEN, withoutScheme } from '../fault/redact.ts'

/** A shorter value is more likely a setting, whatever its name. */
const MIN_KEY_LENGTH = 8

const SECRET_NAME =
  /(?:api|access|secret|private)[_-]?key|token|secret|passw(?:or)?d|passphrase|authorization|bearer|cookie|[_-](?:pat|pwd|pass)/
/** As in `--project-key PLATFORM` and `--auth interactive`, these often name a setting. */
const AMBIGUOUS_NAME = /key|auth|credentials?/
const QUOTE = /\\?["']/.source
/** The value is matched in a lookahead, since it may contain the next name. */
const NAMED = new RegExp(
  `(?:(${SECRET_NAME.source})|${AMBIGUOUS_NAME.source})(?=(?:${QUOTE})?[=:]\\s*(?:${QUOTE})?(.+?)(?:${QUOTE}|$))`,
  'gim',
)

const isOpaque = (value: string): boolean => value.length >= SHORTEST_TOKEN && /\d/.test(value) && !/^[/~.]/.test(value)

/** `--flag value` as `--flag=value`. */
function withValue(word: string, next = ''): string {
  return /^(?!--no-)-[\w-]+$/.test(word) && !next.startsWith('-') ? `${word}=${next}` : word
}

/** Finds `--api-key X`, `API_KEY=X`, `Authorization: Bearer X` and `{"apiKey": "X"}`, also inside a script or a URL. */
export function keysAmong(args: readonly string[]): string[] {
  const named = args.flatMap((word, at) => [...withValue(word, args[at + 1]).matchAll(NAMED)])
  return named.flatMap(([, secretName, rest]) => {
    const whole = withoutScheme(rest!)
    // A separator may end the key, or be a part of it.
    const first = whole.split(/[\s&;]/)[0]!
    if (first.includes('${')) return []
    return secretName ? [whole, first].filter(value => value.length >= MIN_KEY_LENGTH) : [first].filter(isOpaque)
  })
}
