// What a call costs in a real dsh, from a conversation.
import assert from 'node:assert/strict'
import { BUILT_IN, IN_PLACE, row, runTurn } from '../../tests/support/dsh.js'
import { tool } from '../../tests/support/protocol.js'
import { signIn } from '../../tests/support/provider.js'
import { stdioServer } from '../../tests/support/stdio-server.js'
import { apart, insideDsh } from './apart.js'
import { medians, reportRatio } from './report.js'

const STDIO = { most: 1, warmUp: 1500, rounds: 201 }
const HTTP = { most: 1, warmUp: 500, rounds: 75 }

async function compareCalls(t, what, { most, ...counts }, { ours, builtIn = ours, home }) {
  const rows = [row({ serverName: 'fx', ...ours }), row({ serverName: 'builtIn', ...builtIn }, BUILT_IN)]
  const job = { job: 'call', servers: ['fx', 'builtIn'], ...counts }
  const result = await insideDsh(t, job, { rows, home })
  reportRatio(`${what}, ours / built-in`, result.fx, result.builtIn, 'µs', most)
}

export async function calls(t) {
  const local = annotations => {
    // With no `cwd` the server follows the workspace, as most do, so each call looks that up.
    const { command, args } = stdioServer({ lean: true, tools: [tool('echo', { annotations })] }).config
    return { ours: { transport: 'stdio', command, args } }
  }
  await compareCalls(t, 'stdio, a read-only tool', STDIO, local({ readOnlyHint: true }))
  await compareCalls(t, "stdio, a tool that needs the conversation's permissions", STDIO, local({}))
}

export async function httpCalls(t) {
  const http = url => ({ transport: 'streamable-http', url })
  await compareCalls(t, 'HTTP, JSON replies', HTTP, { ours: http(await apart(t, 'serve')) })
  await compareCalls(t, 'HTTP, streamed replies', HTTP, { ours: http(await apart(t, 'serve', { streams: true })) })

  const { url, token } = await apart(t, 'serveGuarded')
  const ours = { ...http(url), auth: 'oauth' }
  const signedIn = await signIn(t, { config: ours })
  await signedIn.dispose()
  // The built-in bridge is given a token of the same server, since it cannot sign in to a row.
  const builtIn = { ...http(url), headers: { Authorization: `Bearer ${token}` } }
  await compareCalls(t, 'HTTP with OAuth', HTTP, { ours, builtIn, home: signedIn.home })
}

export async function parallel(t) {
  const { config } = stdioServer({ tools: [tool('wait', { annotations: { readOnlyHint: true } })] })
  const step = plugin => async () => {
    const script = [{ calls: Array.from({ length: 8 }, () => ({ call: 'mcp__fx__wait', args: { ms: 400 } })) }]
    const { llm, results } = await runTurn(t, {
      rows: [row({ serverName: 'fx', transport: 'stdio', ...config }, plugin)],
      script,
    })
    assert.deepEqual(results, Array(8).fill('waited'))
    return llm.calls[0].ms
  }
  const { ours, builtIn } = await medians(3, { ours: step(IN_PLACE), builtIn: step(BUILT_IN) })
  reportRatio('8 read-only calls of 400 ms, ours / built-in', ours, builtIn, 'ms', 0.3)
}
