import type { ReactNode } from 'react'
import type { Folder } from '../../protocol.ts'
import { ActionButton } from '../parts/action-button.tsx'
import { useWords } from '../words/words.ts'
import { ProjectServerBox } from './project-server-box.tsx'

const DOTS = { trusted: 'good', refused: 'bad', undecided: undefined }

export function FolderCard({ folder }: { folder: Folder }): ReactNode {
  const t = useWords()
  const { path, label, trust, decidedFor, coversRepository, servers } = folder
  return (
    <li className="mcpp-card" aria-label={label} tabIndex={-1}>
      <div className="mcpp-row">
        <div className="mcpp-grow mcpp-path">
          <code>{label}</code>
          <p className="mcpp-state">
            <span className="mcpp-dot" data-state={DOTS[trust]} />
            {t(`folders.${trust}`)}
            {decidedFor
              ? t('folders.decidedFor', { folder: decidedFor })
              : coversRepository && t('folders.coversRepository')}
          </p>
        </div>
        {trust !== 'trusted' && <ActionButton action={{ type: 'trust', name: path }} />}
        {trust !== 'refused' && (
          <ActionButton
            action={{ type: 'untrust', name: path }}
            label={trust === 'undecided' ? t('folders.refuse') : undefined}
          />
        )}
      </div>
      <p className="mcpp-hint">{t(`folders.${trust}.means`)}</p>
      <ul className="mcpp-cards">
        {servers.map(server => (
          <ProjectServerBox key={server.name} folder={path} server={server} />
        ))}
      </ul>
    </li>
  )
}
