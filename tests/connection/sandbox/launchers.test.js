import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { registryHosts } from '../../../src/connection/sandbox/launchers.ts'
import { folderWith } from '../../support/conversations.js'
import { confined, NEEDS_UVX, userHomeWith } from '../../support/sandbox.js'
import { serve, tempDir } from '../../support/util.js'

const NPM = ['registry.npmjs.org:443', 'registry.yarnpkg.com:443']
const PYPI = ['pypi.org:443', 'files.pythonhosted.org:443']

test("a launcher gets its own registries, from the user's files, variables and options", async () => {
  const home = userHomeWith({
    '.npmrc': '; registry=https://old.test\r\n@corp:registry = https://npm.corp.test/x\r\nproxy=http://proxy.test:1',
    '.config/uv/uv.toml': '[[index]]\nurl = "https://pypi.corp.test/simple"',
  })
  const env = {
    npm_config_userconfig: join(home, '.npmrc'),
    XDG_CONFIG_HOME: join(home, '.config'),
    NPM_CONFIG_REGISTRY: 'https://registry.npmmirror.com',
    UV_DEFAULT_INDEX: 'http://mirror.test:81/simple',
    URL: 'https://app.test',
    DATABASE_URL: 'https://db.test',
  }
  const mirror = ['registry.npmmirror.com:443', 'cdn.npmmirror.com:443']
  assert.deepEqual(await registryHosts(['/bin/npx', '--registry', 'http://a.test', 'https://b.test'], env), [
    ...NPM,
    ...mirror,
    'a.test:80',
    'npm.corp.test:443',
  ])
  assert.deepEqual(await registryHosts(['uvx', '--index=https://c.test', 'x', '--url', 'https://d.test'], env), [
    ...PYPI,
    'mirror.test:81',
    'c.test:443',
    'pypi.corp.test:443',
  ])
  assert.deepEqual(await registryHosts(['node', 'server.js'], env), [])
})

const PYTHON_SERVER = `
import json, sys
def main():
    for line in sys.stdin:
        request = json.loads(line)
        result = {
            'initialize': {'protocolVersion': '2025-06-18', 'capabilities': {'tools': {}}, 'serverInfo': {'name': 'py', 'version': '1'}},
            'tools/list': {'tools': [{'name': 'where', 'inputSchema': {'type': 'object'}}]},
            'tools/call': {'content': [{'type': 'text', 'text': __file__}]},
        }.get(request['method'])
        reply = {'result': result} if result else {'error': {'code': -32601, 'message': 'Method not found'}}
        if 'id' in request: print(json.dumps({'jsonrpc': '2.0', 'id': request['id'], **reply}), flush=True)
`

/** A package index on loopback with one wheel, `tiny`. Resolves to its URL. */
async function startPythonIndex(t) {
  const folder = folderWith({
    'tiny.py': PYTHON_SERVER,
    'tiny-1.dist-info/METADATA': 'Metadata-Version: 2.1\nName: tiny\nVersion: 1\n',
    'tiny-1.dist-info/WHEEL': 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
    'tiny-1.dist-info/entry_points.txt': '[console_scripts]\ntiny = tiny:main\n',
    'tiny-1.dist-info/RECORD': '',
  })
  const [name, wheel] = ['tiny-1-py3-none-any.whl', join(tempDir(), 'wheel')]
  execFileSync('python3', ['-m', 'zipfile', '-c', wheel, ...readdirSync(folder)], { cwd: folder })
  const { origin } = await serve(t, (req, res) =>
    req.url.endsWith(name)
      ? res.end(readFileSync(wheel))
      : res.setHeader('content-type', 'text/html').end(`<a href="/${name}">${name}</a>`),
  )
  return `${origin}/simple`
}

test('a Python server works through uvx, from its first download', NEEDS_UVX, async t => {
  const user = userHomeWith({ '.config/uv/uv.toml': `index-url = "${await startPythonIndex(t)}"` })
  const { does, home } = await confined(t, { command: 'uvx', args: ['tiny'] })
  assert.ok((await does('where')).startsWith(join(home, 'mcp-client-plus', 'sandboxes', 'fx', 'cache')))
  assert.deepEqual(readdirSync(user), ['.config'])
})
