import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { listen } from '../../../src/connection/auth/oauth/callback-listener.ts'
import { t } from '../../../src/language/text.ts'

test('the browser gets its page, however long after the end of the sign-in that is ready', async () => {
  const listener = await listen({ callbackHost: '127.0.0.1', callbackPath: '/callback' }, 0, {})
  listener.onCallback = async () => {
    await sleep(0)
    listener.close()
    await sleep(500)
    return { status: 200, title: t`Signed in to ${'fx'}`, text: '' }
  }
  assert.match(await (await fetch(listener.redirectUri)).text(), /Signed in to fx/)
})
