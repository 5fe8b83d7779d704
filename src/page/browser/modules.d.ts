// The components of dsh that we use. Their own package would bring React and a syntax highlighter just for these types.
declare module '@deepseek-ai/dsh-client-ui-primitives' {
  import type { ButtonHTMLAttributes, FC, InputHTMLAttributes } from 'react'

  export const Button: FC<
    ButtonHTMLAttributes<HTMLButtonElement> & { variant?: 'primary' | 'outline' | 'ghost'; size?: 'md' | 'sm' }
  >
  export const Input: FC<InputHTMLAttributes<HTMLInputElement>>
  export const Pill: FC<ButtonHTMLAttributes<HTMLButtonElement> & { active?: boolean }>
  export const StateDot: FC<{ state: 'done' | 'warning' | 'ongoing' | 'error' }>
  export function writeClipboard(text: string): Promise<boolean>
}

declare module '*.css' {
  const text: string
  export default text
}
