// A form sends exactly what the user chose.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { elicit } from '../../src/calls/elicitation/elicit.ts'
import { normalizeElicitation } from '../../src/connection/transport/forms.ts'
import { cardView, drawnAnswer } from '../../src/dsh/ui/drawn-card.ts'
import { ENGLISH } from '../../src/language/text.ts'
import { SEEDED } from '../support/util.js'

const pick = (...selected) => ({ selected })
const type = (typed, ...selected) => ({ selected, typed })
const SKIP_BUTTON = pick()

/** On our own card, which has the whole form. A field that is not named keeps what it holds. */
const whole = (entries, press = 'Send') => ({ entries, press })

function chosenFrom({ options }, { selected, typed }) {
  const optionFor = label => options.find(option => String(option) === label) ?? assert.fail(`${label} in ${options}`)
  return { selected: selected.map(optionFor), typed }
}

/** Plays a user who gives these answers in turn, and then closes the card. */
async function ask(params, answers) {
  const [cards, left] = [[], [...answers]]
  const prompter = {
    async ask(card) {
      cards.push({ ...card, text: String(card.text) })
      const answer = left.shift()
      if (!answer) return 'dismissed'
      if (!answer.entries) return chosenFrom(card, answer)
      const view = cardView(card, ENGLISH)
      cards[cards.length - 1] = view
      const entries = view.fields.map(({ title, options, entry }) => {
        const given = answer.entries[title]
        return given ? { ...given, selected: given.selected.map(label => options.indexOf(label)) } : entry
      })
      return drawnAnswer(card, JSON.stringify({ selected: [view.options.indexOf(answer.press)], entries }))
    },
  }
  const result = await elicit(
    { server: 'fx', prompter, signal: new AbortController().signal },
    normalizeElicitation(params),
  )
  assert.deepEqual(left, [], 'every answer was asked for')
  return { ...result, cards }
}

const fill = (properties, answers, required = []) =>
  ask({ message: 'Hi', requestedSchema: { properties, required } }, answers)
const sent = async (field, ...answers) => (await fill({ field }, answers)).content

const titled = (...titles) => titles.map((title, at) => ({ const: `id${at}`, title }))
const INSTRUMENTS = { type: 'array', items: { anyOf: titled('Guitar', 'Piano', 'Drums, small') }, default: ['id0'] }
const TEXT = { type: 'string' }

test('a list is all that was ticked, kept and typed, or is empty, or is left out', async () => {
  const keep = 'Keep the default: Guitar'
  assert.deepEqual(await sent(INSTRUMENTS, type('Drums, small', 'Piano', keep)), { field: ['id0', 'id1', 'id2'] })
  assert.deepEqual(await sent(INSTRUMENTS, pick('Guitar', keep)), { field: ['id0'] })
  assert.deepEqual(await sent(INSTRUMENTS, pick('None of these')), { field: [] })
  assert.deepEqual(await sent(INSTRUMENTS, pick('Send without this answer')), {})
})

test('ticks that contradict each other are asked again', async () => {
  for (const control of ['None of these', 'Send without this answer', 'Decline'])
    assert.deepEqual(await sent(INSTRUMENTS, pick('Piano', control), pick('Piano')), { field: ['id1'] }, control)
})

test('a required field is not skipped, even if it has a default', async () => {
  const { content, cards } = await fill({ n: { type: 'integer', default: 7 } }, [SKIP_BUTTON, type('8')], ['n'])
  assert.deepEqual(content, { n: 8 })
  assert.match(cards[1].text, /An answer is needed/)
})

test('answers become the types that their fields have', async () => {
  assert.deepEqual(await sent({ type: 'boolean' }, pick('No')), { field: false })
  assert.deepEqual(await sent({ type: 'boolean' }, type('true')), { field: true })
  assert.deepEqual(await sent({ type: 'boolean' }, type('否')), { field: false })
  assert.deepEqual(await sent(TEXT, type('007')), { field: '007' })
  assert.deepEqual(await sent({ type: 'number' }, type('１.５０')), { field: 1.5 })
  assert.deepEqual(await sent({ enum: ['a', 'A', 'Decline'] }, pick('"Decline"')), { field: 'Decline' })
  assert.deepEqual(await sent({ oneOf: titled('Same', 'Same') }, pick('Same (2)')), { field: 'id1' })
})

test('an answer that does not fit is shown again, with plain words on what does', async () => {
  const cases = [
    { field: { oneOf: titled('Apple') }, typed: 'Cherry', says: /Choose from the list/ },
    { field: { type: 'integer' }, typed: '1.5', says: /must be a whole number\./ },
    { field: { type: 'integer' }, typed: '0x10', says: /not a number/ },
    { field: { type: 'integer' }, typed: '9007199254740993', says: /more digits than can be sent/ },
    {
      field: { type: 'number', minimum: 1, maximum: 9 },
      typed: '10',
      says: /\(a number, 1 to 9\)[^]*must be a number, 1 to 9/,
    },
    { field: { type: 'string', format: 'email' }, typed: 'nobody', says: /must be an email address/ },
  ]
  for (const { field, typed, says } of cases) {
    const { action, cards } = await fill({ field }, [type(typed)])
    assert.deepEqual({ action, shownAgain: cards[1].verbatim }, { action: 'cancel', shownAgain: typed })
    assert.match(cards[1].text, says)
  }
})

test('any number that is written as JSON writes it is sent unchanged', async () => {
  const arrives = async value => (await sent({ type: 'number' }, type(JSON.stringify(value)))).field === value
  await fc.assert(fc.asyncProperty(fc.double({ noNaN: true, noDefaultInfinity: true }), arrives), SEEDED)
})

test('a long form is sent only from its summary, where any answer can be changed', async () => {
  const properties = { name: TEXT, city: TEXT, plays: INSTRUMENTS }
  const answers = [type('Ada'), type('Pariss'), pick('Piano')]
  assert.equal((await fill(properties, answers)).action, 'cancel')
  const changes = [
    type('no, Paris'),
    SKIP_BUTTON,
    pick('Change an answer'),
    pick('2. city'),
    type('Paris'),
    pick('Send'),
  ]
  const { content, cards } = await fill(properties, [...answers, ...changes])
  assert.deepEqual(content, { name: 'Ada', city: 'Paris', plays: ['id1'] })
  assert.equal(cards[4].verbatim, 'no, Paris')
  assert.equal(cards.at(-1).text, 'name: Ada\ncity: Paris\nplays: Piano')
})

test('the last card of a short form shows the first answer, and going back loses nothing', async () => {
  const answers = [type('Ada'), pick('Piano', 'Back'), pick('Keep my answer: Ada'), pick('Keep my answer: Piano')]
  const { content, cards } = await fill({ name: TEXT, plays: INSTRUMENTS }, answers)
  assert.deepEqual(content, { name: 'Ada', plays: ['id1'] })
  assert.match(cards[1].text, /sends the form, with:\nname: Ada\n/)
})

test('a message keeps its lines and its URLs, and "done" confirms a link', async () => {
  const message = 'First line\nsee https://help.example.test/?topic=1'
  const { action, cards } = await ask({ mode: 'url', message, url: 'https://pay.example.test/' }, [
    type('what?'),
    type('Done'),
  ])
  assert.equal(action, 'accept')
  assert.ok(cards[0].text.startsWith(message))
})

test('Skip never sends a form, however often it is pressed', async () => {
  const cases = [
    [{}, 1],
    [{ a: TEXT }, 1],
    [{ a: TEXT, b: TEXT }, 4],
    [{ a: TEXT, b: TEXT, c: TEXT }, 5],
    [{ a: TEXT }, 2, ['a']],
  ]
  for (const [properties, presses, required] of cases) {
    const { action, cards } = await fill(properties, Array(presses).fill(SKIP_BUTTON), required)
    assert.deepEqual({ action, cards: cards.length }, { action: 'cancel', cards: presses })
  }
  const { content } = await fill({ a: TEXT, b: TEXT }, [type('kept'), SKIP_BUTTON, pick('Send')])
  assert.deepEqual(content, { a: 'kept' })
})

test('a number with choices is one of them', async () => {
  const field = { type: 'integer', enum: [1, 2, 5] }
  assert.deepEqual(await sent(field, type('3'), pick('5')), { field: 5 })
  assert.deepEqual(await sent(field, whole({ field: pick('2') })), { field: 2 })
})

test('a whole form sends what its one card holds', async () => {
  const properties = {
    name: TEXT,
    age: { type: 'integer', default: 7 },
    plays: INSTRUMENTS,
    tags: { type: 'array', default: ['a, b'] },
    isNew: { type: 'boolean' },
    note: TEXT,
  }
  const { content, cards } = await fill(properties, [whole({ name: type(' Ada\n'), isNew: pick('No') })])
  assert.deepEqual(content, { name: ' Ada\n', age: 7, plays: ['id0'], tags: ['a, b'], isNew: false })
  assert.equal(cards.length, 1)
  assert.equal((await fill(properties, [whole({ name: type('Ada') }, 'Decline')])).action, 'decline')
})

test('a default that is removed is not left for the server to use', async () => {
  const properties = { plays: INSTRUMENTS, city: { ...TEXT, default: 'Paris' } }
  const { content } = await fill(properties, [whole({ plays: pick(), city: type('') })])
  assert.deepEqual(content, { plays: [], city: '' })
})

test('a whole form comes back with each problem at its field, and with all that was entered', async () => {
  const properties = { name: TEXT, email: { ...TEXT, format: 'email' }, plays: INSTRUMENTS }
  const answers = [
    whole({ email: type('nobody'), plays: pick('Piano') }),
    whole({ name: type('Ada'), email: type('') }),
  ]
  const { content, cards } = await fill(properties, answers, ['name'])
  assert.deepEqual(
    cards[1].fields.map(({ problem }) => problem),
    ['An answer is needed.', 'It must be an email address.', undefined],
  )
  assert.equal(cards[1].fields[1].entry.typed, 'nobody')
  assert.deepEqual(content, { name: 'Ada', plays: ['id1'] })
})
