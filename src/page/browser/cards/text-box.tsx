import type { FC, TextareaHTMLAttributes } from 'react'

interface Props extends TextareaHTMLAttributes<HTMLTextAreaElement> {
  onValue: (value: string) => void
  onEnter: (box: HTMLElement) => void
}

/** It grows with its text, and keeps the lines of what is pasted. As in dsh's message box, Shift+Enter starts a new line. */
export const TextBox: FC<Props> = ({ onValue, onEnter, ...props }) => (
  <textarea
    {...props}
    rows={1}
    spellCheck={false}
    onChange={({ target }) => onValue(target.value)}
    onKeyDown={event => {
      // Safari marks the Enter that ends a Chinese word only by this code.
      const isComposing = event.nativeEvent.isComposing || event.keyCode === 229
      if (event.key !== 'Enter' || event.shiftKey || event.repeat || isComposing) return
      event.preventDefault()
      onEnter(event.currentTarget)
    }}
  />
)
