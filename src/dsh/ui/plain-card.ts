// A question as dsh's own card shows it: a title, Markdown, and options that it tells apart by their labels.
import type { AskUserQuestionItem } from '@deepseek-ai/dsh-user-questions'
import { INVISIBLE, printable, unicodeEscapes } from '../../fault/redact.ts'
import { type Dictionary, joined, paragraphs, translate, type Words } from '../../language/text.ts'
import type { Answer, ArgumentRow, Question, ShownCall } from '../../platform/host.ts'

/** We cannot escape with a backslash, because dsh reads `\(` and `\[` as the start of a formula. */
const entity = (char: string): string => `&#${char.charCodeAt(0)};`

/**
 * Markdown that shows exactly this text. An address would become a link, so the sign that makes it one is put into a
 * link to nowhere, which dsh shows as plain text.
 */
function escapeMarkdown(text: string): string {
  return printable(text)
    .replace(/(:(?=\/\/)|(?<=www)\.|@)|[!-/:-@[-`{-~]/gi, (char, sign) => (sign ? `[${entity(char)}]()` : entity(char)))
    .replace(/^[ \t]+/gm, indent => entity('\u00a0').repeat(indent.length))
    .replace(/(?<=.)\n(?=.)/g, '  \n')
}

/** dsh puts a card's paragraphs against its left edge, but indents a quotation. */
const indented = (markdown: string): string => markdown && markdown.replace(/^/gm, '> ')

function codeBlock(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2)
  const fence = '`'.repeat(longestRun + 1)
  return text && `${fence}\n${text}\n${fence}`
}

const spelledOut = (text: string): string =>
  text.replace(INVISIBLE, char => (char === '\t' ? char : unicodeEscapes(char)))

function rowText({ name, before, value }: ArgumentRow): string {
  const marked = (text: string, mark: string): string => spelledOut(text).replace(/^/gm, mark)
  if (before !== undefined) return `${spelledOut(name)}:\n${marked(before, '- ')}\n${marked(value, '+ ')}`
  return `${spelledOut(name)}:${value.includes('\n') ? `\n${marked(value, '  ')}` : marked(value, ' ')}`
}

function callsText(calls: readonly ShownCall[]): Words {
  const texts = calls.map(({ tool, from, rows }) => {
    const heading = joined([calls.length > 1 && tool, from], ' · ')
    return joined([heading, ...rows.map(rowText)], '\n')
  })
  return paragraphs(...texts)
}

function anchor(label: string, url: string): string {
  return `**[${label.replace(/[!-/:-@[-`{-~]/g, entity)}](<${url.replace(/[\\<>&]/g, entity)}>)**`
}

export class PlainCard {
  readonly item: Omit<AskUserQuestionItem, 'id'>
  readonly #options = new Map<string, Words>()

  constructor(question: Question, dictionary: Dictionary) {
    const { kind, title, from, problem, text, verbatim = '', calls = [], link, options = [], typing } = question
    const say = (words: Words): string => translate(words, dictionary)
    for (const option of options) {
      let label = say(option)
      while (this.#options.has(label)) label += ` (${this.#options.size + 1})`
      this.#options.set(label, option)
    }
    const detail = paragraphs(
      indented(
        say(paragraphs(link && anchor(say(link.label), link.url), escapeMarkdown(say(paragraphs(problem, text))))),
      ),
      codeBlock(printable(verbatim)),
      codeBlock(say(callsText(calls))),
      kind === 'notice' && typing && indented(escapeMarkdown(say(typing))),
    )
    this.item = {
      question: say(title),
      ...(from && { header: say(from) }),
      detail: say(detail),
      options: [...this.#options.keys()].map(label => ({ label })),
      multiSelect: question.multiple === true,
    }
  }

  answer(labels: readonly string[], typed: string | undefined): Answer {
    return {
      selected: labels.flatMap(label => this.#options.get(label) ?? []),
      typed: typed?.trim() ? typed : undefined,
    }
  }
}
