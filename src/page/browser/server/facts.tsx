import type { ReactNode } from 'react'
import type { ServerDetail } from '../../protocol.ts'
import { size, useWords } from '../words/words.ts'

export function Facts({ detail }: { detail: ServerDetail }): ReactNode {
  const t = useWords()
  const facts = [
    [t('server.cost'), detail.promptBytes > 0 && t('server.perRequest', { size: size(detail.promptBytes) })],
    [t('server.transport'), detail.transport !== 'unknown' && detail.transport],
    [t('server.protocol'), detail.protocolVersion],
    [t('server.scopes'), detail.scopes.join(' ')],
    [t('server.warnings'), detail.warnings.join('\n')],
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
