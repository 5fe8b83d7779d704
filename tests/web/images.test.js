// A tool's image is shown in the conversation, whatever the model can take.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { askingStdio } from '../support/asking-server.js'
import { NEEDS_BROWSER, photograph } from '../support/browser.js'
import { countImages, modelTakes, PIXEL } from '../support/images.js'
import { startWithPage } from '../support/settings-page.js'
import { until } from '../support/util.js'
import { CODE_MODE, program } from '../support/writing.js'

const servers = { near: askingStdio(), far: { ...askingStdio(), toolLoading: 'on-demand' } }
const direct = more => ({ call: 'mcp__near__reply', args: { result: { content: [PIXEL], ...more } } })
const throughCall = { call: 'mcp_call', args: { server: 'far', tool: 'reply', arguments: direct().args } }

async function assertShown(page, count) {
  const images = page.getByRole('img', { name: 'Image from a tool' })
  const drawn = () => images.evaluateAll(all => all.filter(({ naturalWidth }) => naturalWidth === 1).length)
  await until(async () => (await drawn()) >= count)
  assert.equal(await drawn(), count)
}

for (const [modalities, forModel] of [
  [['text'], 0],
  [['text', 'image'], 1],
]) {
  test(`with a model that takes ${modalities.join(' and ')}, the user sees each image`, NEEDS_BROWSER, async t => {
    const script = [direct(), throughCall, direct({ isError: true }), { text: 'the end' }, { text: 'a pixel' }]
    const { web, chat, page } = await startWithPage(t, { servers, script, patches: modelTakes(modalities) })
    await chat.say('Show me.')
    await chat.sees('the end')
    await assertShown(page, 3)
    await photograph(page, `images-${modalities.length}`)
    await chat.reload()
    await assertShown(page, 3)
    await page.getByRole('button', { name: 'Image from a tool' }).first().press('Enter')
    await page.getByRole('dialog').getByRole('img').waitFor()
    await page.keyboard.press('Escape')

    await chat.say('/mcp prompt near picture')
    await chat.sees('a pixel')
    const [before, after] = web.llm.requests.slice(-2)
    assert.deepEqual([countImages(before), countImages(after)], [2 * forModel, 3 * forModel])
  })
}

test('an image of a call in Code Mode is shown too', NEEDS_BROWSER, async t => {
  const script = [program(direct(), throughCall), { text: 'the end' }]
  const { chat, page } = await startWithPage(t, { servers, script, env: CODE_MODE, patches: modelTakes(['text']) })
  await chat.say('Show me.')
  await chat.sees('the end')
  await assertShown(page, 2)
})
