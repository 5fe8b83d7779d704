// The secrets that people write into a command's arguments.
import { SHORTEST_TOKEN, withoutScheme } from '../fault/redact.ts'

/** A shorter value is more likely a setting, whatever its name. */
const SHORTEST_KEY = 8

const SURE =
  /(?:api|access|secret|private)[_-]?key|token|secret|passw(?:or)?d|passphrase|authorization|bearer|cookie|[_-](?:pat|pwd|pass)/
/** As in `--project-key PLATFORM` and `--auth interactive`, these often name a setting. */
const DOUBTFUL = /key|auth|credentials?/
const QUOTE = /\\?["']/.source
/** The value is only looked at, since it may hold the next name. */
const NAMED = new RegExp(
  `(?:(${SURE.source})|${DOUBTFUL.source})(?=(?:${QUOTE})?[=:]\\s*(?:${QUOTE})?(.+?)(?:${QUOTE}|$))`,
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
  return named.flatMap(([, sure, rest]) => {
    const whole = withoutScheme(rest!)
    // A separator may end the key, or be a part of it.
    const first = whole.split(/[\s&;]/)[0]!
    if (first.includes('${')) return []
    return sure ? [whole, first].filter(value => value.length >= SHORTEST_KEY) : [first].filter(isOpaque)
  })
}
