// A valibot schema takes its messages as strings. These two carry a text through it.
import type { Text, Words } from './text.ts'

const TEXTS = new Map<string, Text>()

export function asMessage(text: Text): string {
  TEXTS.set(text.english, text)
  return text.english
}

export function issueWords({ message }: { readonly message: string }): Words {
  return TEXTS.get(message) ?? message
}
