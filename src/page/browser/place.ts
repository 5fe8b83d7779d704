/** A part of a server's view that a fix leads to. */
export type ServerPart = 'changes' | 'settings' | 'log'

/** Where on the page the user is. */
export type Place =
  | { view: 'list'; cameFrom?: string }
  | { view: 'server'; name: string; part?: ServerPart }
  | { view: 'add' }
  | { view: 'import' }
  | { view: 'folders' }

export type Go = (place: Place) => void
