import { createContext, useContext } from 'react'
import type { Overview } from '../protocol.ts'

export const OverviewContext = createContext<Overview | undefined>(undefined)

export function useOverview(): Overview {
  return useContext(OverviewContext)!
}
