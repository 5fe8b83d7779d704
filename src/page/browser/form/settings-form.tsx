// A server's settings, edited in place.
import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { ServerDetail, ServerSummary, Setting } from '../../protocol.ts'
import { useActions } from '../actions.ts'
import { useKept } from '../kept.ts'
import { useOverview } from '../overview.ts'
import { ActionForm } from '../parts/action-form.tsx'
import type { Go, ServerPlace } from '../place.ts'
import { groupOf, inFormOrder } from '../words/settings.ts'
import { useWords } from '../words/words.ts'
import { type Draft, editOf, flagRows, NO_DRAFT, rowsOf, withoutOutdated, withRows } from './draft.ts'
import { applies, FOLDED, isSet, isSwitchedOff, isUnfolded, type Mending, mendingOf, settingOf } from './layout.ts'
import { SettingField } from './setting-field.tsx'
import { StrayKey } from './stray-key.tsx'
import { SwitchField } from './switch-field.tsx'

interface Props {
  server: ServerSummary
  detail: ServerDetail
  place: ServerPlace
  go: Go
}

/** The box for a secret if one is open, and otherwise the first control. */
function focusOn(root: HTMLElement, key: string | undefined): void {
  const field = [...root.querySelectorAll<HTMLElement>('[data-key]')].find(({ dataset }) => dataset.key === key)
  const selectors = ['[data-needs-value] input', '[data-needs-value] button', 'input, select, textarea, button']
  const control = selectors.map(selector => field?.querySelector<HTMLElement>(selector)).find(Boolean)
  control?.focus({ preventScroll: true })
  field?.scrollIntoView({ block: 'nearest' })
}

export function SettingsForm({ server, detail: { form }, place, go }: Props): ReactNode {
  const t = useWords()
  const { name } = server
  const { hasLogin } = useOverview()
  const isSaving = useActions().pending.some(action => action.type === 'save' && action.name === name)
  const [kept, setDraft] = useKept(`form ${name}`, NO_DRAFT)
  // With no login the change is made in a terminal, and the form lets go of it once that shows.
  const draft = hasLogin ? kept : withoutOutdated(kept, form)
  const isMendedElsewhere = !hasLogin && place.mend === 'fault' && server.state === 'connected' && !server.fault
  const [mending, setMending] = useState<Mending>()
  const root = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (!place.mend) return
    const next =
      place.mend === 'name' ? { draft, keys: [], first: 'serverName' } : mendingOf(server, form, draft, hasLogin)
    setDraft(next.draft)
    setMending(next)
    // oxlint-disable-next-line react/exhaustive-deps -- Once for each press of a fix's button.
  }, [place])
  useEffect(() => focusOn(root.current!, mending?.first), [mending])
  const dropDraft = (): void => setDraft(NO_DRAFT)
  function discard(): void {
    dropDraft()
    go({ view: 'server', name })
  }
  useEffect(() => {
    if (isMendedElsewhere) discard()
  })

  // What is typed during a save would be dropped with the draft.
  const change = (next: Draft): void => (isSaving ? undefined : setDraft(next))
  const isShown = (setting: Setting): boolean => isUnfolded(setting) || mending?.keys.includes(setting.key) === true
  const settings = inFormOrder(form.settings).filter(
    setting => applies(form, setting) && !isSwitchedOff(form, draft, setting),
  )
  const hasBoth = isSet(settingOf(form, 'command')) && isSet(settingOf(form, 'url'))
  const fieldOf = (setting: Setting): ReactNode =>
    setting.key === 'sandbox' || setting.key === 'sandbox.network' ? (
      <SwitchField
        key={setting.key}
        settingKey={setting.key}
        on={rowsOf(draft, setting)[0]?.text === 'true'}
        onChange={on => change(withRows(draft, setting, flagRows(setting, on)))}
      />
    ) : (
      <SettingField
        key={setting.key}
        setting={setting}
        rows={rowsOf(draft, setting)}
        isSurplus={hasBoth && setting.key !== 'serverName' ? true : undefined}
        onChange={rows => change(withRows(draft, setting, rows))}
      />
    )
  function changeStray(key: string, respell: boolean | undefined): void {
    const { [key]: _, ...others } = draft.strays
    change({ ...draft, strays: respell === undefined ? others : { ...others, [key]: respell } })
  }
  const edit = editOf(draft, form, hasLogin)
  return (
    <div ref={root}>
      <ActionForm
        action={edit && { type: 'save', name, edit }}
        submitLabel={t('form.save')}
        onDiscard={discard}
        onSaved={dropDraft}
        onDone={([newName = name]) => go({ view: 'server', name: newName })}
      >
        {!hasLogin && <p className="mcpp-hint">{t('form.withoutLogin')}</p>}
        {form.strays.map(stray => (
          <StrayKey
            key={stray.key}
            stray={stray}
            respell={Object.hasOwn(draft.strays, stray.key) ? draft.strays[stray.key] : undefined}
            onChange={respell => changeStray(stray.key, respell)}
          />
        ))}
        {settings.filter(isShown).map(fieldOf)}
        <div className="mcpp-groups">
          {FOLDED.map(group => {
            const members = settings.filter(setting => groupOf(setting.key) === group && !isShown(setting))
            return (
              members.length > 0 && (
                <details key={group}>
                  <summary>{t(`group.${group}`)}</summary>
                  <div className="mcpp-form">{members.map(fieldOf)}</div>
                </details>
              )
            )
          })}
        </div>
      </ActionForm>
    </div>
  )
}
