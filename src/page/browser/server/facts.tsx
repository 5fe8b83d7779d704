import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import type { ServerDetail } from '../../protocol.ts'
import { Part } from '../parts/subpage.tsx'
import type { Go } from '../place.ts'
import { size, useWords } from '../words/words.ts'

export function Notes({ detail: { warnings, inPrivateFolder }, go }: { detail: ServerDetail; go: Go }): ReactNode {
  const t = useWords()
  if (warnings.length === 0 && !inPrivateFolder) return null
  return (
    <Part title={t('server.warnings')}>
      {inPrivateFolder && (
        <div className="mcpp-row">
          <p className="mcpp-note mcpp-grow">{t('server.inPrivateFolder')}</p>
          <Button size="sm" variant="outline" onClick={() => go({ view: 'permissions' })}>
            {t('goTo.permissions')}
          </Button>
        </div>
      )}
      {warnings.map((warning, at) => (
        <p key={at} className="mcpp-note">
          {warning}
        </p>
      ))}
    </Part>
  )
}

export function Facts({ detail }: { detail: ServerDetail }): ReactNode {
  const t = useWords()
  const facts = [
    [t('server.cost'), detail.promptBytes > 0 && t('server.perRequest', { size: size(detail.promptBytes) })],
    [t('server.transport'), detail.transport !== 'unknown' && detail.transport],
    [t('server.protocol'), detail.protocolVersion],
    [t('server.scopes'), detail.scopes.join(' ')],
    [t('server.origin'), t(`origin.${detail.origin.kind}`, { place: detail.origin.place })],
  ] as const
  return (
    <dl className="mcpp-facts">
      {facts.map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  )
}
