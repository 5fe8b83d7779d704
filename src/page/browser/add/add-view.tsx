import { Pill } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useEffect, useState } from 'react'
import type { Action } from '../../protocol.ts'
import { headersIn, variablesIn } from '../../typed-lines.ts'
import { useOverview } from '../overview.ts'
import { ActionForm, Field } from '../parts/action-form.tsx'
import { Subpage } from '../parts/subpage.tsx'
import type { Go } from '../place.ts'
import { useWords } from '../words/words.ts'

const WAYS = ['url', 'command', 'json'] as const
const EMPTY = { name: '', url: '', headers: '', commandLine: '', variables: '', json: '' }
const JSON_EXAMPLE = JSON.stringify({ mcpServers: { example: { url: 'https://mcp.example.com/mcp' } } }, null, 2)

type Way = (typeof WAYS)[number]
type Typed = typeof EMPTY

/** Escape, or a look at another part of Settings, must not cost what was typed. It may be a secret, so it is never stored. */
let draft: { way: Way; typed: Typed } | undefined

function dropDraft(): void {
  draft = undefined
}

function actionOf(way: Way, typed: Typed): Action {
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
      }
    case 'json':
      return { type: 'add-json', name, json: typed.json }
  }
}

export function AddView({ go }: { go: Go }): ReactNode {
  const t = useWords()
  const { hasLogin } = useOverview()
  const [way, setWay] = useState(draft?.way ?? 'url')
  const [typed, setTyped] = useState(draft?.typed ?? EMPTY)
  useEffect(() => {
    draft = { way, typed }
  }, [way, typed])
  function leave(): void {
    dropDraft()
    go({ view: 'list' })
  }
  const field = (key: keyof Typed) => ({
    label: t(`add.${key}`),
    value: typed[key],
    onChange: (value: string) => setTyped(before => ({ ...before, [key]: value })),
  })
  return (
    <Subpage title={t('add.title')} onBack={leave}>
      <div className="mcpp-row">
        {WAYS.map(other => (
          <Pill key={other} active={other === way} aria-pressed={other === way} onClick={() => setWay(other)}>
            {t(`add.by.${other}`)}
          </Pill>
        ))}
      </div>
      {!hasLogin && <p className="mcpp-hint">{t('add.withoutLogin')}</p>}
      <ActionForm
        key={way}
        action={actionOf(way, typed)}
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
          </>
        )}
      </ActionForm>
    </Subpage>
  )
}
