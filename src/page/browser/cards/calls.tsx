// The arguments of the calls that wait for approval.
import { type FC, Fragment } from 'react'
import { INVISIBLE } from '../../../fault/redact.ts'
import { t } from '../../../language/text.ts'
import type { CallView } from '../../conversation-protocol.ts'
import { sharedEnds } from './shared-ends.ts'
import { useSay } from './words.ts'

/** A tab and the line end of Windows hide nothing. */
const HIDDEN_RUN = new RegExp(`((?:(?!\\t|\\r\\n)${INVISIBLE.source})+)`, 'u')

const codesOf = (run: string): string =>
  Array.from(run, char => `U+${char.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`).join(' ')

/** Exactly this text. What cannot be seen gets a label, which is not copied with it. */
const Literal: FC<{ text: string }> = ({ text }) =>
  text.split(HIDDEN_RUN).map((part, at) =>
    at % 2 === 0 ? (
      part
    ) : (
      <span key={at} className="mcpc-hidden" data-codes={codesOf(part)}>
        <span>{part}</span>
      </span>
    ),
  )

const Change: FC<{ before: string; after: string }> = ({ before, after }) => {
  const { start, end } = sharedEnds(before, after)
  const marked = (text: string) => (
    <>
      <Literal text={text.slice(0, start)} />
      <mark>
        <Literal text={text.slice(start, text.length - end)} />
      </mark>
      <Literal text={text.slice(text.length - end)} />
    </>
  )
  return (
    <>
      <del>{marked(before)}</del>
      <ins>{marked(after)}</ins>
    </>
  )
}

export const Calls: FC<{ calls: CallView[] }> = ({ calls }) => {
  const say = useSay()
  return calls.map(({ tool, from, rows }, index) => (
    <div key={index} className="mcpc-call">
      {(calls.length > 1 || from) && (
        <p>
          <code>{tool}</code> <span className="mcpc-hint">{from}</span>
        </p>
      )}
      {rows.length === 0 && <p className="mcpc-hint">{say(t`No arguments`)}</p>}
      <dl>
        {rows.map(({ name, before, value }, at) => (
          <Fragment key={at}>
            <dt>
              <Literal text={name} />
            </dt>
            <dd>{before === undefined ? <Literal text={value} /> : <Change before={before} after={value} />}</dd>
          </Fragment>
        ))}
      </dl>
    </div>
  ))
}
