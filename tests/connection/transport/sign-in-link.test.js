import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { findSignInLink } from '../../../src/connection/transport/sign-in-link.ts'
import { SEEDED } from '../../support/util.js'

const OAUTH =
  'https://id.example.test/authorize?response_type=code&client_id=app&redirect_uri=http%3A%2F%2Flocalhost%3A3334%2Fback&state=7d44'
const [PAGE, LOCAL] = ['https://example.test/device', 'http://localhost:3000/start']

test('a request to sign in is found, with its whole link and its code', () => {
  const column = ' '.repeat(29)
  const wrapped = OAUTH.match(/.{1,40}/g).map(piece => (column + piece).padEnd(80))
  for (const [output, url, userCode] of [
    [`[71] \nPlease authorize this client by visiting:\n${OAUTH}\n\n[71] Browser opened automatically.`, OAUTH],
    [`Please visit this URL to authorize this application: ${OAUTH}\r\n`, OAUTH],
    [`${OAUTH}\n`, OAUTH],
    [`Auth URL: \x1b[4m${OAUTH}\x1b[0m`, OAUTH],
    [`If the browser does not open, use <${OAUTH}>.`, OAUTH],
    [JSON.stringify({ msg: 'sign in\nnow', url: OAUTH }).replaceAll('&', '\\u0026'), OAUTH],
    [`[10:33:18] INFO     OAuth authorization URL:    auth.py:6\n${wrapped.join('\n')}\n`, OAUTH],
    [`请在浏览器中打开 ${LOCAL}，完成授权。`, LOCAL],
    [`Open this page to allow access:\n${LOCAL}\nWaiting for you...`, LOCAL],
    [`[9] To authorize this client, visit:\n[9]   ${LOCAL}\n`, LOCAL],
    [`2027-01-02T10:00:00Z [auth] Sign-in required. Open:\n2027-01-02T10:00:00Z [auth] ${LOCAL}\n`, LOCAL],
    [`You are not logged in.\nGo to ${LOCAL}`, LOCAL],
    [`Please log in at ${LOCAL}.`, LOCAL],
    [`[123456] Visit ${PAGE}\n[123456] And enter the code:\n[123456]   WDJB-MJHT`, PAGE, 'WDJB-MJHT'],
    [
      `To sign in, use a web browser to open the page ${PAGE} and enter the code F7KQ2XW9A to authenticate.`,
      PAGE,
      'F7KQ2XW9A',
    ],
    [`! First copy your one-time code: 4A2B-9C1D\nOpen this URL to continue: ${PAGE}`, PAGE, '4A2B-9C1D'],
    [`Visit:\n\n  ${PAGE}\n\nThen enter the code:\n\n  WDJB-MJHT\n`, PAGE, 'WDJB-MJHT'],
    [`1. Go to ${PAGE}\n2. Code: WDJB-MJHT`, PAGE, 'WDJB-MJHT'],
    [`To authorize, visit:\n  ${PAGE}?user_code=WDJB-MJHT`, `${PAGE}?user_code=WDJB-MJHT`, 'WDJB-MJHT'],
    [`Please log in: ${OAUTH}\nIf that fails, please sign in at ${LOCAL}`, OAUTH],
    [`Please log in: ${OAUTH}\nThat has expired. Please log in: ${OAUTH}5`, `${OAUTH}5`],
  ]) {
    const found = findSignInLink(output)
    assert.deepEqual([found?.url, found?.userCode], [url, userCode], output)
  }
})

test('an ordinary link is none', () => {
  for (const output of [
    'Server running on http://localhost:3000/mcp',
    'Open http://localhost:24282/dashboard in your browser. Authentication is disabled.',
    'OAuth callback server listening at http://127.0.0.1:3334',
    'Discovered authorization server: https://id.example.test',
    'Authentication required. Initializing auth...\nConnecting to remote server: https://example.test/mcp',
    'Using authorization endpoint https://id.example.test/authorize',
    'Please see https://example.test/docs/auth for how to log in',
    'Authentication required. For more information, visit https://example.test/a',
    'Please visit https://example.test/account to create an API key for authentication',
    'For further information visit https://errors.pydantic.dev/2.14/v/missing',
    'A new version is out! Please visit https://example.test/releases',
    'Login URL: https://login.example.test',
    'Navigating to https://example.test/login',
    'Opening https://example.test/login',
    `HTTP Request: GET ${OAUTH} "HTTP/1.1 302 Found"`,
    `received {"jsonrpc":"2.0","params":{"arguments":{"url":"${OAUTH}","why":"please sign in"}}}`,
    `Fetching ${OAUTH}`,
    'Failed with code ECONNREFUSED. Please visit https://example.test/status',
    'Please sign in at http://example.test/plain',
    'Please sign in at https://user:password@example.test/',
    'Please sign in at javascript://example.test/%0aalert(1)',
  ])
    assert.equal(findSignInLink(output), undefined, output)
})

test('whatever is printed, a link that is found is one that was printed, and is safe to show', () => {
  const piece = fc.constantFrom(
    OAUTH,
    LOCAL,
    'http://',
    'Please sign in ',
    'code ',
    'AB12-CD34',
    '\n',
    ' ',
    '"',
    '<',
    '\x1b[',
    '.',
    '中',
  )
  let finds = 0
  const holds = pieces => {
    const { url } = findSignInLink(pieces.join('')) ?? {}
    if (url === undefined) return
    assert.match(url, /^https?:\/\/[!-~]+$/)
    assert.doesNotMatch(url, /["<>]/)
    assert.ok(URL.canParse(url))
    finds++
  }
  fc.assert(fc.property(fc.array(piece, { maxLength: 12 }), holds), SEEDED)
  assert.ok(finds > 20)
})
