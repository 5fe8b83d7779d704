// The page's words, in the language that dsh is set to.
import { createContext, useContext } from 'react'
import type { en } from './en.ts'

export type Word = keyof typeof en

/** Fills each `{name}` from `values`. */
export type Translate = (word: Word, values?: Record<string, string | number>) => string

export const Words = createContext<{ t: Translate }>({ t: word => word })

export function useWords(): Translate {
  return useContext(Words).t
}

export function toolCount(t: Translate, count: number): string {
  return t(count === 1 ? 'tools.one' : 'tools.many', { count })
}

export function size(bytes: number): string {
  return bytes < 1000 ? `${bytes} B` : `${(bytes / 1000).toFixed(1)} kB`
}
