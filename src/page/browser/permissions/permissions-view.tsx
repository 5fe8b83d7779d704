// All that the user has allowed, each with where it holds and a way to take it back.
import type { ReactNode } from 'react'
import type { Problem } from '../../protocol.ts'
import { useActions } from '../actions.ts'
import { useLive } from '../live.ts'
import { ProblemText } from '../parts/problem-text.tsx'
import { Part, Subpage } from '../parts/subpage.tsx'
import type { Go } from '../place.ts'
import { useWords } from '../words/words.ts'
import { AllowedBySettingCard, AllowedToolsCard } from './allowed-tools.tsx'
import { FolderCard } from './folder-card.tsx'

function Cards<Item>({
  items,
  cardOf,
}: {
  items: Item[] | { problem: Problem }
  cardOf: (item: Item) => ReactNode
}): ReactNode {
  return 'problem' in items ? (
    <ProblemText problem={items.problem} />
  ) : (
    <ul className="mcpp-cards">{items.map(cardOf)}</ul>
  )
}

const isEmpty = (items: unknown): boolean => Array.isArray(items) && items.length === 0

export function PermissionsView({ go }: { go: Go }): ReactNode {
  const t = useWords()
  const { value, problem } = useLive(useActions().poller, 'permissions', {})
  return (
    <Subpage title={t('permissions.title')} onBack={() => go({ view: 'list' })}>
      {problem && !('unreachable' in problem) && <ProblemText problem={problem} />}
      {value && (
        <>
          <Part title={t('folders.title')}>
            <p className="mcpp-hint">{t(isEmpty(value.folders) ? 'folders.none' : 'folders.intro')}</p>
            <Cards items={value.folders} cardOf={folder => <FolderCard key={folder.path} folder={folder} />} />
          </Part>
          <Part title={t('allowed.title')}>
            <p className="mcpp-hint">{t(isEmpty(value.tools) ? 'allowed.none' : 'allowed.some')}</p>
            <Cards
              items={value.tools}
              cardOf={group => (
                <AllowedToolsCard key={[group.name, group.folder, group.conversation].join()} group={group} />
              )}
            />
          </Part>
          {value.bySettings.length > 0 && (
            <Part title={t('allowed.bySettings')}>
              <p className="mcpp-hint">{t('allowed.bySettings.intro')}</p>
              <Cards items={value.bySettings} cardOf={one => <AllowedBySettingCard key={one.name} allowed={one} />} />
            </Part>
          )}
        </>
      )}
    </Subpage>
  )
}
