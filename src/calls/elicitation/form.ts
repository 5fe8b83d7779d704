// A server's form. It is one card where the front end can draw that. Elsewhere it is asked one field at a time, and the
// card that sends it shows every answer. Which of the two the user has seen shows only in the answer.
import type { ElicitResult } from '@modelcontextprotocol/client'
import { joined, listOf, mapText, paragraphs, sentences, t, type Text, type Words } from '../../language/text.ts'
import type { Answer, Question } from '../../platform/host.ts'
import type { Json } from '../../platform/json/json.ts'
import { type Dialogue, isSilent, notAnOption, optionIn, withTypedText } from './dialogue.ts'
import { CONTROLS, type FormField, NEEDED, type Reading, shortened } from './field.ts'

const SEND = t`Send`
const CHANGE = t`Change an answer`
/** Up to this many fields, the last field's card is the review: it has room for the earlier answer. */
const MAX_FIELDS_WITHOUT_SUMMARY = 2

export class Form {
  readonly #dialogue: Dialogue
  readonly #fields: readonly FormField[]
  readonly #values = new Map<FormField, Json>()

  constructor(dialogue: Dialogue, fields: readonly FormField[]) {
    this.#dialogue = dialogue
    this.#fields = fields
  }

  async fillIn(): Promise<ElicitResult> {
    const total = this.#fields.length
    const isShort = total <= MAX_FIELDS_WITHOUT_SUMMARY
    let step
    for (let at = 0; at < total; at += step === 'back' ? -1 : 1) {
      step = await this.#askField(at, isShort && at === total - 1)
      if (typeof step === 'object') return step
    }
    if (step === 'skipped' && total === 1) return { action: 'cancel' }
    return isShort && step === 'next' ? this.#accepted : this.#review()
  }

  get #accepted(): ElicitResult {
    const given = this.#fields.filter(field => this.#values.has(field))
    const content = Object.fromEntries(given.map(field => [field.name, this.#values.get(field)]))
    return { action: 'accept', content } as ElicitResult
  }

  /** Resolves to the form's result if the user has declined it, or has filled in all of it. */
  async #ask(question: Question): Promise<Answer | ElicitResult> {
    let entries = this.#fields.map(field => field.entryFor(this.#values.get(field) ?? field.default))
    for (let problems: (Words | undefined)[] = []; ;) {
      const whole: Question = {
        title: this.#dialogue.title,
        text: this.#dialogue.message,
        fields: this.#fields.map((field, at) => ({ ...field.shown, entry: entries[at]!, problem: problems[at] })),
        options: [SEND, CONTROLS.decline],
      }
      const answer = await this.#dialogue.ask({ ...question, whole })
      if ('action' in answer || !answer.entries) return answer
      entries = [...answer.entries]
      problems = this.#fields.map((field, at) => this.#take(field, field.readEntry(entries[at]!)))
      if (!problems.some(Boolean)) return this.#accepted
    }
  }

  /** Returns why the answer does not fit, if it does not. With no reading, the field is left out. */
  #take(field: FormField, reading: Reading | undefined): Words | undefined {
    if (reading && 'problem' in reading) return reading.problem
    if (reading) this.#values.set(field, reading.value)
    else this.#values.delete(field)
    return undefined
  }

  #answersTo(fields: readonly FormField[]): Text {
    const { given = [], leftOut } = Object.groupBy(fields, field => (this.#values.has(field) ? 'given' : 'leftOut'))
    const lines = given.map(field => t`${field.title}: ${field.show(this.#values.get(field)!)}`)
    return joined([...lines, leftOut && t`Left out: ${listOf(leftOut.map(({ title }) => title))}`], '\n')
  }

  /** `sends`: an answer on this card sends the form. `skipped`: the user gave none. */
  async #askField(at: number, sends = false): Promise<'next' | 'back' | 'skipped' | ElicitResult> {
    const field = this.#fields[at]!
    const total = this.#fields.length
    const kept = this.#values.get(field) ?? field.default
    const shown = kept !== undefined && mapText(field.show(kept), text => shortened(text, 100))
    const keep = shown && (this.#values.has(field) ? t`Keep my answer: ${shown}` : t`Keep the default: ${shown}`)
    const leaveOut = !field.required && (sends ? CONTROLS.sendWithout : CONTROLS.skip)
    const controls = [keep, field.isList && CONTROLS.none, leaveOut, at > 0 && CONTROLS.back]
    const recap =
      sends && at > 0 && t`This last answer sends the form, with:\n${this.#answersTo(this.#fields.slice(0, at))}`
    const question: Question = {
      title: total > 1 ? t`${this.#dialogue.title} (${at + 1} of ${total})` : this.#dialogue.title,
      text: paragraphs(this.#dialogue.message, recap, field.prompt),
      options: [...field.choices.keys(), ...controls.filter(control => control !== false)],
      multiple: field.isList,
    }
    for (let asked = question, wasSkipped = false; ;) {
      const answer = await this.#ask(asked)
      if (isResult(answer)) return answer
      if (wasSkipped && isSilent(answer)) return { action: 'cancel' }
      wasSkipped = isSilent(answer)
      const goesBack = answer.selected.includes(CONTROLS.back)
      const given = { ...answer, selected: answer.selected.filter(option => option !== CONTROLS.back) }
      if (goesBack && isSilent(given)) return 'back'
      const isKept = keep && given.selected.includes(keep)
      const problem = this.#take(field, readField(field, given, isKept ? kept : undefined))
      if (!problem) return goesBack ? 'back' : wasSkipped ? 'skipped' : 'next'
      asked = withTypedText(question, sentences(t`That answer does not fit.`, problem), answer)
    }
  }

  /** One Skip must not throw the answers away: the user may have been pressing it for each field. */
  async #choose(question: Question & { options: readonly Words[] }): Promise<{ option: Words } | ElicitResult> {
    for (let asked: Question = question, wasSkipped = false; ;) {
      const answer = await this.#ask(asked)
      if (isResult(answer)) return answer
      if (wasSkipped && isSilent(answer)) return { action: 'cancel' }
      wasSkipped = isSilent(answer)
      const option = optionIn(answer, [...question.options, CONTROLS.decline])
      if (option) return option === CONTROLS.decline ? { action: 'decline' } : { option }
      asked = notAnOption(question, answer)
    }
  }

  async #review(): Promise<ElicitResult> {
    const { title } = this.#dialogue
    const labels: Words[] = this.#fields.map((field, at) => `${at + 1}. ${field.title}`)
    for (;;) {
      const text = this.#answersTo(this.#fields)
      const choice = await this.#choose({ title: t`${title}: send these answers?`, text, options: [SEND, CHANGE] })
      if (isResult(choice)) return choice
      if (choice.option === SEND) return this.#accepted
      const options = [CONTROLS.back, ...labels]
      const picked = await this.#choose({ title: t`${title}: change which answer?`, text: '', options })
      if (isResult(picked)) return picked
      const step = labels.includes(picked.option) && (await this.#askField(labels.indexOf(picked.option)))
      if (typeof step === 'object') return step
    }
  }
}

const isResult = (outcome: object): outcome is ElicitResult => 'action' in outcome

/** Undefined if the field is left out. `kept` is the default or the earlier answer, if the user chose to keep that. */
function readField(field: FormField, answer: Answer, kept: Json | undefined): Reading | undefined {
  if (isSilent(answer)) return field.required ? NEEDED : undefined
  const { skip, sendWithout, none, decline } = CONTROLS
  const sole = [skip, sendWithout, none, decline].find(option => answer.selected.includes(option))
  if (sole && (answer.selected.length > 1 || answer.typed !== undefined))
    return { problem: t`"${sole}" cannot be chosen together with something else.` }
  if (sole) return sole === none ? field.check([]) : undefined
  if (kept !== undefined && !field.isList) return { value: kept }
  return field.read({ ...answer, selected: answer.selected.filter(option => field.choices.has(option)) }, kept)
}
