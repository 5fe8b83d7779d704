import type { ReactNode } from 'react'
import type { Folder } from '../../protocol.ts'
import { useActions } from '../actions.ts'
import { useLive } from '../live.ts'
import { ActionButton } from '../parts/action-button.tsx'
import { ProblemText } from '../parts/problem-text.tsx'
import { Subpage } from '../parts/subpage.tsx'
import type { Go } from '../place.ts'
import { useWords } from '../words/words.ts'
import { ProjectServerBox } from './project-server-box.tsx'

function FolderCard({ folder: { path, label, trusted, servers } }: { folder: Folder }): ReactNode {
  const t = useWords()
  return (
    <li className="mcpp-card" aria-label={label} tabIndex={-1}>
      <div className="mcpp-row">
        <div className="mcpp-grow">
          <code>{label}</code>
          <p className="mcpp-hint">{t(trusted ? 'folders.trusted' : 'folders.untrusted')}</p>
        </div>
        <ActionButton action={{ type: trusted ? 'untrust' : 'trust', name: path }} />
      </div>
      <ul className="mcpp-cards">
        {servers.map(server => (
          <ProjectServerBox key={server.name} folder={path} server={server} />
        ))}
      </ul>
    </li>
  )
}

export function FoldersView({ go }: { go: Go }): ReactNode {
  const t = useWords()
  const { value: folders, problem } = useLive(useActions().poller, 'folders', {})
  return (
    <Subpage title={t('folders.title')} onBack={() => go({ view: 'list' })}>
      <p className="mcpp-intro">{t('folders.intro')}</p>
      {problem && <ProblemText problem={problem} />}
      {folders?.length === 0 && <p className="mcpp-empty">{t('folders.none')}</p>}
      <ul className="mcpp-cards">
        {folders?.map(folder => (
          <FolderCard key={folder.path} folder={folder} />
        ))}
      </ul>
    </Subpage>
  )
}
