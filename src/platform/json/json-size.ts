// A parsed JSON value can take a hundred times the memory of its text, so values are counted before it is parsed.
import { type Json, parseJson } from './json.ts'

export const MAX_JSON_VALUES = 1 << 21

const [QUOTE, BACKSLASH, COMMA, OPEN_ARRAY, OPEN_OBJECT] = Buffer.from('"\\,[{')

/** Counts each array and object, and each item or member after its first. The text need not be valid JSON. */
export function hasTooManyValues(text: string, limit: number): boolean {
  if (text.length <= limit) return false
  let values = 0
  let inString = false
  for (let at = 0; at < text.length && values <= limit; at++) {
    const char = text.charCodeAt(at)
    if (char === QUOTE) inString = !inString
    else if (inString && char === BACKSLASH) at++
    else if (!inString && (char === COMMA || char === OPEN_ARRAY || char === OPEN_OBJECT)) values++
  }
  return values > limit
}

/** For text that may or may not be JSON, and can be passed on unread. Undefined if it is not JSON, or has too many values. */
export function parseJsonWithinLimit(text: string): Json | undefined {
  return hasTooManyValues(text, MAX_JSON_VALUES) ? undefined : parseJson(text)
}
