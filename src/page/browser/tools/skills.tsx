import type { ReactNode } from 'react'
import type { SkillSummary } from '../../protocol.ts'
import { Part } from '../parts/subpage.tsx'
import { useWords } from '../words/words.ts'

/** Each is named as it is typed in a conversation. */
export function Skills({ skills }: { skills: readonly SkillSummary[] }): ReactNode {
  const t = useWords()
  return (
    <Part title={t('skills.title')}>
      <ul className="mcpp-table">
        {skills.map(({ name, description }) => (
          <li key={name} className="mcpp-lines" aria-label={name}>
            <code>/{name}</code>
            <p className="mcpp-hint mcpp-two-lines" title={description}>
              {description}
            </p>
          </li>
        ))}
      </ul>
    </Part>
  )
}
