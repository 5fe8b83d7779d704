import type { ChangeEvent, InputHTMLAttributes, ReactNode } from 'react'

export interface TextBoxProps extends Pick<
  InputHTMLAttributes<unknown>,
  'id' | 'type' | 'placeholder' | 'required' | 'aria-label' | 'aria-describedby' | 'aria-invalid'
> {
  value: string
  onChange: (value: string) => void
  /** Makes it a box of several lines. */
  rows?: number
}

export function TextBox({ rows, type, onChange, ...rest }: TextBoxProps): ReactNode {
  const control = {
    ...rest,
    className: 'mcpp-input',
    // What is typed here may be a secret, which neither the browser's history nor a spelling service should get.
    autoComplete: type === 'password' ? 'new-password' : 'off',
    spellCheck: false,
    onChange: (event: ChangeEvent<{ value: string }>) => onChange(event.target.value),
  }
  // A box of one line would drop the line breaks.
  return rows || rest.value.includes('\n') ? (
    <textarea {...control} rows={rows ?? 3} />
  ) : (
    <input {...control} type={type} />
  )
}
