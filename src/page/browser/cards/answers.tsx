// A card's answers. Each takes one click.
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import type { FC, ReactNode } from 'react'
import { t } from '../../../language/text.ts'
import type { CardAnswer, CardView } from '../../conversation-protocol.ts'
import { TextBox } from './text-box.tsx'
import { useSay } from './words.ts'

interface Props {
  view: CardView
  typed: string
  onType: (typed: string) => void
  onAnswer: (answer: CardAnswer) => void
}

export const Answers: FC<Props> = ({ view: { kind, options, link, typing }, typed, onType, onAnswer }) => {
  const say = useSay()
  // No option takes text with it, so while there is some, it is the answer.
  const isTyping = typed.trim() !== ''
  const submit = (): void => {
    if (isTyping) onAnswer({ selected: [], typed })
  }
  const last = options.length - 1
  const option = (at: number, variant: 'primary' | 'outline', size?: 'sm'): ReactNode => (
    <Button
      key={at}
      variant={variant}
      size={size}
      disabled={isTyping}
      // The second half of a double click would land on the next card.
      onClick={({ detail }) => detail < 2 && onAnswer({ selected: [at] })}
    >
      {options[at]}
    </Button>
  )
  return (
    <>
      {last > 1 && (
        <div className="mcpc-more">{options.slice(1, -1).map((_, at) => option(at + 1, 'outline', 'sm'))}</div>
      )}
      <div className="mcpc-main">
        {typing && (
          <TextBox
            aria-label={typing}
            placeholder={typing}
            data-first={kind === 'notice' || undefined}
            value={typed}
            onValue={onType}
            onEnter={submit}
          />
        )}
        <div className="mcpc-buttons">
          {isTyping ? (
            <Button variant="primary" onClick={submit}>
              {say(t`Submit`)}
            </Button>
          ) : (
            <>
              {last >= 0 && option(last, 'outline')}
              {last > 0 && option(0, link ? 'outline' : 'primary')}
              {link && (
                <a className="mcpc-link" href={link.url} title={link.url} target="_blank" rel="noopener noreferrer">
                  {link.label}
                </a>
              )}
            </>
          )}
        </div>
      </div>
    </>
  )
}
