// Text in which bullets stand for secrets, so that the user can edit what is around them. All pure.
import { merged, type Span, splice } from '../../settings/secrets/spans.ts'
import { BULLETS } from '../protocol.ts'

const STORED_SECRET = /\$\{secret:(\w+)\}/g

export interface Hidden {
  /** What stands in its place. */
  readonly label: string
  /** The secret itself, or the placeholder of a stored one. */
  readonly source: string
  /** The name of the stored secret. */
  readonly stored?: string
}

/** Hides the `literal` secrets and the stored ones. Several are numbered, so that each can be moved or deleted. */
export function hide(source: string, literal: readonly Span[]): { text: string; hidden: Hidden[] } {
  const matches = (pattern: RegExp): Span[] =>
    Array.from(source.matchAll(pattern), ({ 0: { length }, index }) => ({ start: index, end: index + length }))
  const secrets = [...literal, ...matches(STORED_SECRET)]
  // Bullets of the text's own would be taken for a secret's.
  const spans = secrets.length === 0 ? [] : merged([...secrets, ...matches(/•+/g)])
  const hidden = spans.map(({ start, end }, at): Hidden => {
    const part = source.slice(start, end)
    const stored = /^\$\{secret:(\w+)\}$/.exec(part)?.[1]
    return { label: spans.length === 1 ? BULLETS : `•••${at + 1}•••`, source: part, stored }
  })
  const labels = spans.map((span, at) => ({ ...span, text: hidden[at]!.label }))
  return { text: splice(source, labels), hidden }
}

/** Puts `sources` in the place of the bullets, of which some may be gone. Undefined if it is not clear which is meant. */
export function reveal(text: string, sources: readonly string[]): string | undefined {
  if (sources.length === 0) return text
  let isClear = true
  const pattern = sources.length === 1 ? /•+()/g : /•{1,3}(\d+)•{1,3}|•+/g
  const revealed = text.replace(pattern, (_, number?: string) => {
    const source = sources[sources.length === 1 ? 0 : Number(number) - 1]
    isClear &&= source !== undefined
    return source ?? ''
  })
  return isClear ? revealed : undefined
}

export function withoutSecretNames(text: string): string {
  return text.replace(STORED_SECRET, BULLETS)
}
