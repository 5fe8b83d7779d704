// dsh's language, which its other half cannot see until the user has chosen one in Settings.
import type { Channel } from '../channel.ts'

export interface LocaleServices {
  on(event: 'connection/reset', listener: () => void): () => void
  locale: { getSnapshot(): { active: string }; subscribe(listener: () => void): () => void }
}

/** Says it again after a restart of dsh, and when the user comes back from another browser. Returns a function that ends this. */
export function reportLocale(ctx: LocaleServices, channel: Channel): () => void {
  let reported: string | undefined
  const report = (): void => {
    reported = ctx.locale.getSnapshot().active
    channel.send('locale', { locale: reported }).catch(reportError)
  }
  const stops = [
    ctx.locale.subscribe(() => ctx.locale.getSnapshot().active !== reported && report()),
    ctx.on('connection/reset', report),
    () => removeEventListener('focus', report),
  ]
  addEventListener('focus', report)
  report()
  return () => stops.forEach(stop => stop())
}
