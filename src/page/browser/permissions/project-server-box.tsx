import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import type { ProjectServer } from '../../protocol.ts'
import { ActionButton } from '../parts/action-button.tsx'
import { FaultText } from '../parts/problem-text.tsx'
import { StateLabel } from '../parts/state-label.tsx'
import { useWords } from '../words/words.ts'
import { ProjectConnection } from './project-connection.tsx'

interface Props {
  folder: string
  server: ProjectServer
}

/** What is shown stays until the user asks for the new version, so that nothing changes under the Approve button. */
function Review({ folder, server }: Props): ReactNode {
  const t = useWords()
  const [shown, setShown] = useState(server)
  const { name, digest, settings, effect, variables } = shown
  return (
    <>
      <p className="mcpp-quote">{settings}</p>
      <div className="mcpp-lines">
        <p>{t(`project.${effect}`)}</p>
        {variables.length > 0 && <p>{t('project.reads', { variables: variables.join(', ') })}</p>}
      </div>
      {digest === server.digest ? (
        <div className="mcpp-row">
          <ActionButton action={{ type: 'approve-entry', name, folder, digest }} primary />
          {server.approval !== 'refused' && <ActionButton action={{ type: 'refuse-entry', name, folder }} />}
        </div>
      ) : (
        <div className="mcpp-row" role="alert">
          <p className="mcpp-danger">{t('project.changedAgain')}</p>
          <Button size="sm" variant="outline" onClick={() => setShown(server)}>
            {t('changes.showNew')}
          </Button>
        </div>
      )}
    </>
  )
}

export function ProjectServerBox({ folder, server }: Props): ReactNode {
  const t = useWords()
  const { name, approval, fault, obstacle, settings, live } = server
  const canRun = !fault && !obstacle
  return (
    <li className="mcpp-box" aria-label={name} tabIndex={-1}>
      <div className="mcpp-row">
        <div className="mcpp-row mcpp-grow">
          <strong>{name}</strong>
          {!fault && <span className="mcpp-tag">{t(obstacle ? 'project.unused' : `project.${approval}`)}</span>}
        </div>
        {live && <StateLabel server={live} />}
        {approval === 'approved' && <ActionButton action={{ type: 'withdraw-entry', name, folder }} />}
      </div>
      {fault && <FaultText fault={fault} />}
      {!fault && obstacle && <p>{t(`project.${obstacle}`)}</p>}
      {canRun && approval === 'approved' && <ProjectConnection name={name} folder={folder} live={live} />}
      {canRun && (approval === 'new' || approval === 'changed') && <Review folder={folder} server={server} />}
      {canRun && approval === 'refused' && (
        <details>
          <summary>{t('project.reconsider')}</summary>
          <div className="mcpp-form">
            <Review folder={folder} server={server} />
          </div>
        </details>
      )}
      {!fault && (approval === 'approved' || obstacle) && (
        <details>
          <summary>{t('project.settings')}</summary>
          <p className="mcpp-quote">{settings}</p>
        </details>
      )}
    </li>
  )
}
