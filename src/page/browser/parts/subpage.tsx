import { type ReactNode, useEffect, useRef } from 'react'
import { useWords } from '../words/words.ts'

interface Props {
  title: string
  /** Stands beside the title. */
  aside?: ReactNode
  onBack: () => void
  children: ReactNode
}

/** A view that takes the place of the list. A dialog would not do: Escape closes Settings along with it. */
export function Subpage({ title, aside, onBack, children }: Props): ReactNode {
  const t = useWords()
  const back = useRef<HTMLButtonElement>(null)
  useEffect(() => back.current?.focus(), [])
  return (
    <>
      <button ref={back} type="button" className="mcpp-back" onClick={onBack}>
        {t('back')}
      </button>
      <header className="mcpp-row mcpp-nowrap">
        <h2 className="mcpp-grow">{title}</h2>
        {aside}
      </header>
      {children}
    </>
  )
}

export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="mcpp-part" aria-label={title} tabIndex={-1}>
      <h3>{title}</h3>
      {children}
    </section>
  )
}
