export type ServerTab = 'settings' | 'tools' | 'log'

export interface ServerPlace {
  view: 'server'
  name: string
  tab?: ServerTab
  /** Opens the form at the field that mends this. */
  mend?: 'fault' | 'name'
}

/** Where on the page the user is. */
export type Place = { view: 'list'; cameFrom?: string } | ServerPlace | { view: 'add' | 'import' | 'permissions' }

export type Go = (place: Place) => void
