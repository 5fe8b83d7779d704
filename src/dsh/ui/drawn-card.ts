// A question as our code in the browser draws it, and the answer that it gives.
import * as v from 'valibot'
import { printable } from '../../fault/redact.ts'
import { type Dictionary, mapText, translated, type Words } from '../../language/text.ts'
import type { CardAnswer, CardView } from '../../page/conversation-protocol.ts'
import type { Answer, Question } from '../../platform/host.ts'
import { parseJson } from '../../platform/json/json.ts'

const Entry = v.object({ selected: v.array(v.number()), typed: v.optional(v.string()) })
const Given: v.GenericSchema<CardAnswer> = v.object({ ...Entry.entries, entries: v.optional(v.array(Entry)) })

export function cardView(question: Question, dictionary: Dictionary): CardView {
  const { kind, title, text, problem, verbatim, calls, link, options = [], typing, fields } = question.whole ?? question
  const view = {
    kind,
    title,
    from: question.from,
    text: mapText(text, printable),
    problem,
    verbatim: verbatim && printable(verbatim),
    calls,
    link,
    code: question.signIn?.userCode,
    options,
    typing,
    fields: fields?.map(({ entry, ...field }) => {
      const selected = entry.selected.map(option => field.options.indexOf(option))
      return { ...field, entry: { ...entry, selected } }
    }),
  }
  return translated(view, dictionary) as CardView
}

function answerTo(options: readonly Words[], { selected, typed }: CardAnswer): Answer {
  return { selected: selected.flatMap(at => options[at] ?? []), typed: typed || undefined }
}

/** An answer that chooses nothing, or that cannot be read, closes the card. */
export function drawnAnswer(question: Question, json: string): Answer | 'dismissed' {
  const { options = [], fields } = question.whole ?? question
  const given = parseJson(json)
  if (!v.is(Given, given)) return 'dismissed'
  const answer = answerTo(options, given)
  if (answer.selected.length === 0 && answer.typed === undefined) return 'dismissed'
  if (!fields || answer.selected[0] !== options[0]) return answer
  return {
    ...answer,
    entries: fields.map((field, at) => answerTo(field.options, given.entries?.[at] ?? { selected: [] })),
  }
}
