import { createContext, useContext } from 'react'
import type { Overview } from '../page/protocol.ts'

export const OverviewContext = createContext<Overview | undefined>(undefined)

export function useOverview(): Overview {
  return useContext(OverviewContext)!
}
