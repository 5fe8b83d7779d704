import { type ReactNode, useId } from 'react'
import type { Action } from '../../protocol.ts'
import { headersIn, variablesIn } from '../../typed-lines.ts'
import type { DraftRow } from '../form/draft.ts'
import { SettingField } from '../form/setting-field.tsx'
import { SwitchField } from '../form/switch-field.tsx'
import { useKept } from '../kept.ts'
import { useOverview } from '../overview.ts'
import { ActionForm } from '../parts/action-form.tsx'
import { Subpage } from '../parts/subpage.tsx'
import { Tabs } from '../parts/tabs.tsx'
import { TextBox, type TextBoxProps } from '../parts/text-box.tsx'
import type { Go } from '../place.ts'
import { useWords } from '../words/words.ts'

const WAYS = ['url', 'command', 'json'] as const
const EMPTY = { name: '', url: '', headers: '', commandLine: '', variables: '', json: '' }
const NO_SANDBOX = { on: false, hosts: [] as DraftRow[], folders: [] as DraftRow[] }
const SANDBOX_ROWS = { hosts: 'sandbox.network.allowedDomains', folders: 'sandbox.filesystem.allowWrite' } as const
const JSON_EXAMPLE = JSON.stringify({ mcpServers: { example: { url: 'https://mcp.example.com/mcp' } } }, null, 2)

type Way = (typeof WAYS)[number]
type Typed = typeof EMPTY

function Field({ label, hint, ...box }: TextBoxProps & { label: string; hint?: string }): ReactNode {
  const id = useId()
  return (
    <div className="mcpp-field">
      <label className="mcpp-label" htmlFor={id}>
        {label}
      </label>
      <TextBox {...box} id={id} aria-describedby={hint && `${id}-hint`} />
      {hint && (
        <p id={`${id}-hint`} className="mcpp-hint">
          {hint}
        </p>
      )}
    </div>
  )
}

const textsOf = (rows: readonly DraftRow[]): string[] => rows.flatMap(({ text }) => text.trim() || [])

function actionOf(way: Way, typed: Typed, { on, hosts, folders }: typeof NO_SANDBOX): Action {
  const name = typed.name.trim()
  switch (way) {
    case 'url':
      return { type: 'add-url', name, url: typed.url.trim(), headers: headersIn(typed.headers) }
    case 'command':
      return {
        type: 'add-command',
        name,
        commandLine: typed.commandLine.trim(),
        variables: variablesIn(typed.variables),
        sandbox: on ? { hosts: textsOf(hosts), folders: textsOf(folders) } : undefined,
      }
    case 'json':
      return { type: 'add-json', name, json: typed.json }
  }
}

export function AddView({ go }: { go: Go }): ReactNode {
  const t = useWords()
  const { hasLogin } = useOverview()
  const [way, setWay] = useKept<Way>('way to add', 'url')
  const [typed, setTyped] = useKept('new server', EMPTY)
  const [sandbox, setSandbox] = useKept('new sandbox', NO_SANDBOX)
  function dropDraft(): void {
    setSandbox(NO_SANDBOX)
    setWay('url')
    setTyped(EMPTY)
  }
  function leave(): void {
    dropDraft()
    go({ view: 'list' })
  }
  const field = (key: keyof Typed) => ({
    label: t(`add.${key}`),
    value: typed[key],
    onChange: (value: string) => setTyped({ ...typed, [key]: value }),
  })
  return (
    <Subpage title={t('add.title')} onBack={leave}>
      <div className="mcpp-toolbar">
        <Tabs tabs={WAYS} current={way} labelOf={other => t(`add.by.${other}`)} onChange={setWay} />
      </div>
      {!hasLogin && <p className="mcpp-hint">{t('add.withoutLogin')}</p>}
      <ActionForm
        action={actionOf(way, typed, sandbox)}
        submitLabel={t(hasLogin || way !== 'command' ? 'add.submit' : 'showLine')}
        onDone={([name]) => go({ view: 'list', cameFrom: name })}
        onSaved={dropDraft}
      >
        {way === 'json' && (
          <Field {...field('json')} placeholder={JSON_EXAMPLE} hint={t('add.json.hint')} rows={8} required />
        )}
        <Field {...field('name')} hint={way === 'json' ? t('add.name.inJson') : undefined} required={way !== 'json'} />
        {way === 'url' && (
          <>
            <Field {...field('url')} placeholder="https://mcp.example.com/mcp" required />
            <Field {...field('headers')} placeholder="Authorization: Bearer …" hint={t('add.headers.hint')} rows={2} />
          </>
        )}
        {way === 'command' && (
          <>
            <Field {...field('commandLine')} placeholder="npx -y @modelcontextprotocol/server-memory" required />
            <Field {...field('variables')} placeholder="API_KEY=…" hint={t('add.variables.hint')} rows={2} />
            <SwitchField settingKey="sandbox" on={sandbox.on} onChange={on => setSandbox({ ...sandbox, on })} />
            {sandbox.on &&
              (['hosts', 'folders'] as const).map(list => (
                <SettingField
                  key={list}
                  setting={{ key: SANDBOX_ROWS[list], kind: 'list', rows: [], isInvalid: false }}
                  rows={sandbox[list]}
                  onChange={rows => setSandbox({ ...sandbox, [list]: rows })}
                />
              ))}
          </>
        )}
      </ActionForm>
    </Subpage>
  )
}
