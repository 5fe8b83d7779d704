import { type ReactNode, useState } from 'react'
import type { ServerSummary } from '../../protocol.ts'
import { useOverview } from '../overview.ts'
import { ActionForm, Field } from '../parts/action-form.tsx'
import { Part } from '../parts/subpage.tsx'
import { useWords } from '../words/words.ts'
import { likelySetting } from './fixes.ts'

export function ChangeSetting({ server }: { server: ServerSummary }): ReactNode {
  const t = useWords()
  const { hasLogin } = useOverview()
  const [key, setKey] = useState(likelySetting(server) ?? '')
  const [value, setValue] = useState('')
  const examples = server.isLocal ? 'command, args, env.API_KEY' : 'url, headers.Authorization, oauth.clientId'
  return (
    <Part title={t('set.title')} part="settings">
      <ActionForm
        action={{ type: 'set', name: server.name, key: key.trim(), value: value.trim() }}
        submitLabel={t(hasLogin ? 'set.submit' : 'showLine')}
        onDone={() => setValue('')}
      >
        <div className="mcpp-columns">
          <Field label={t('set.key')} value={key} onChange={setKey} required />
          <Field label={t('set.value')} value={value} onChange={setValue} required />
        </div>
        <p className="mcpp-hint">{t('set.hint', { examples })}</p>
      </ActionForm>
    </Part>
  )
}
