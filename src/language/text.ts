// Words that are written once, in English, and put into the user's language only where they are shown. All pure.

/** Translations by their English template, in which `{0}`, `{1}` and so on stand for the values. */
export type Dictionary = Readonly<Record<string, string>>

/** A string is the same in every language: a name, a path, or what a server or the user wrote. */
export type Words = Text | string

export const ENGLISH: Dictionary = {}

export const isChinese = (locale: string | undefined): boolean => /^zh(?![a-z])/i.test(locale ?? '')

/** It prints as English, which is what the model, `--json` and logs get. */
export class Text {
  readonly english: string
  /** Private, so that two texts with the same words are deeply equal. */
  readonly #write: (dictionary: Dictionary) => string

  constructor(write: (dictionary: Dictionary) => string) {
    this.english = write(ENGLISH)
    this.#write = write
  }

  in(dictionary: Dictionary): string {
    return this.#write(dictionary)
  }

  toString(): string {
    return this.english
  }

  toJSON(): string {
    return this.english
  }
}

export function translate(words: Words, dictionary: Dictionary): string {
  return typeof words === 'string' ? words : words.in(dictionary)
}

/** A copy of JSON data, with each text in it translated. */
export function translated(data: unknown, dictionary: Dictionary): unknown {
  // A text has turned into its English by the time that a replacer is given it, so it is read from its holder.
  function replacer(this: Record<string, unknown>, key: string, value: unknown): unknown {
    const held = this[key]
    return held instanceof Text ? held.in(dictionary) : value
  }
  return JSON.parse(JSON.stringify(data, replacer))
}

export function templateOf(parts: readonly string[]): string {
  return parts.reduce((template, part, at) => `${template}{${at - 1}}${part}`)
}

/** The tag of a template that has a translation, as in t`Allow ${name}?`. */
export function t(parts: TemplateStringsArray, ...values: readonly (Words | number | undefined)[]): Text {
  const template = templateOf(parts)
  return new Text(dictionary =>
    (Object.hasOwn(dictionary, template) ? dictionary[template]! : template).replace(/\{(\d+)\}/g, (_, at: string) => {
      const value = values[Number(at)]
      return value instanceof Text ? value.in(dictionary) : String(value)
    }),
  )
}

/** A text that was kept as its English, as in a cached catalog. Only one without values is found again. */
export function recalled(words: Words): Text {
  if (words instanceof Text) return words
  return new Text(dictionary => (Object.hasOwn(dictionary, words) ? dictionary[words]! : words))
}

/** The same words, with `change` applied to them in each language. */
export function mapText(words: Words, change: (text: string) => string): Text {
  return new Text(dictionary => change(translate(words, dictionary)))
}

type Part = Words | false | undefined

/** Leaves out the parts that are empty or absent. */
export function joined(parts: readonly Part[], separator: Words = ''): Text {
  return new Text(dictionary =>
    parts
      .map(part => part && translate(part, dictionary))
      .filter(Boolean)
      .join(translate(separator, dictionary)),
  )
}

/** Without those that say what an earlier one does. */
export function distinct<Wording extends Words>(list: readonly Wording[]): Wording[] {
  return [...new Map(list.map(words => [String(words), words])).values()]
}

export const listOf = (items: readonly Part[]): Text => joined(items, t`, `)
export const clauses = (items: readonly Part[]): Text => joined(items, t`; `)
export const sentences = (...parts: Part[]): Text => joined(parts, t` `)
export const paragraphs = (...parts: Part[]): Text => joined(parts, '\n\n')
