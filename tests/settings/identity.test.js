import assert from 'node:assert/strict'
import { test } from 'node:test'
import { idForAllowances, idForLog, idForSignIn, idsForBaseline } from '../../src/settings/identity.ts'
import { toSpec } from '../../src/settings/spec.ts'

const url = 'https://example.test/mcp/3f9a1c77b2e04d58a6c1?team=a'
const hosted = toSpec({ serverName: 'fx', url, headers: { b: '1', a: '2' } })
const following = {
  ...toSpec({ serverName: 'fx', command: 'npx', args: ['-y', 'server'], env: { LEVEL: 'info' } }),
  workspace: '/shop',
}
const ofProject = { ...toSpec({ serverName: 'fx', command: 'npx', cwd: '/shop' }), workspace: '/shop' }

test("the hashes in users' files stay as they are", () => {
  assert.deepEqual([idForLog('fx'), idForLog('fx', '/shop')], ['d300764a', '75a9d9d8'])
  assert.equal(idForSignIn({ url, oauth: { credentialKey: 'fx' } }), '15b3feb7af69a2bf48cd5250a2b487df')
  assert.deepEqual(
    [hosted, following, ofProject].map(spec => [idsForBaseline(spec).current, idForAllowances(spec, '/')]),
    [
      ['46402550743560a20c691cfd67ecd84d', '9b4a9c17580dc50e2f19dd847e7ad334'],
      ['9d141730c5ec2795cac99c12762aa305', '7ad5e62237c4df39807141903159dc85'],
      ['c6ab15a9117ca87318a234b149fd8cc7', '546f849ca9c30db69785610dbd4b6758'],
    ],
  )
  assert.equal(idsForBaseline(hosted).earlier, '19ddac0277a52bc1f305dff7cf86fb2c')
})
