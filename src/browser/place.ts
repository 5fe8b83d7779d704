/** Where on the page the user is. */
export type Place = { view: 'list'; cameFrom?: string } | { view: 'server'; name: string }

export type Go = (place: Place) => void
