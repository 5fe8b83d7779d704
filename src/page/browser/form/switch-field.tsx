import type { ReactNode } from 'react'
import type { SettingKey } from '../../protocol.ts'
import { Switch } from '../parts/switch.tsx'
import { hintWord } from '../words/settings.ts'
import { useWords } from '../words/words.ts'

interface Props {
  settingKey: SettingKey
  on: boolean
  onChange: (on: boolean) => void
}

/** A setting that decides which others there are. */
export function SwitchField({ settingKey, on, onChange }: Props): ReactNode {
  const t = useWords()
  const [title, hint] = [t(`setting.${settingKey}`), hintWord(settingKey)]
  return (
    <div className="mcpp-row mcpp-nowrap mcpp-switch-field" data-key={settingKey}>
      <div className="mcpp-grow">
        <div className="mcpp-label">
          {title}
          <code>{settingKey}</code>
        </div>
        {hint && <p className="mcpp-hint">{t(hint)}</p>}
      </div>
      <Switch label={title} on={on} onChange={onChange} />
    </div>
  )
}
