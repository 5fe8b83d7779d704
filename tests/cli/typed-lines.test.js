// Lines as people type them do what was meant, or get a message that names the cause.
import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { test } from 'node:test'
import fc from 'fast-check'
import { parseCommandLine } from '../../src/cli/command-line.ts'
import { settingsFrom } from '../../src/commands/edit/typed-settings.ts'
import { changesFrom } from '../../src/commands/edit/typed-values.ts'
import { splitWords } from '../../src/platform/command-line.ts'
import { homeWith } from '../support/cli.js'
import { startHttp } from '../support/http-server.js'
import { SEEDED, tempDir } from '../support/util.js'

const NOWHERE = 'http://127.0.0.1:1/mcp'

const VALUES = {
  'excludeTools=[*_delete, drop_*]': ['*_delete', 'drop_*'],
  'askTools=write_file,move_file': ['write_file', 'move_file'],
  'includeTools=[{get,list}_*,x[0-9]]': ['{get,list}_*', 'x[0-9]'],
  'includeTools={get,list}_*': '{get,list}_*',
  'includeTools=["a,b"]': ['a,b'],
  'includeTools=[]': [],
  'excludeTools=drop_table truncate': ['drop_table', 'truncate'],
  'excludeTools=["Send mail", {a, b}_*]': ['Send mail', '{a, b}_*'],
  'sandbox.filesystem.denyRead=~/My Notes,.env': ['~/My Notes', '.env'],
  'headers.X-MCP-Tools=get_me,issue_read': 'get_me,issue_read',
  'env.enabledTools=[a, b]': '[a, b]',
  'args=[--api, 1.10, 007, true]': ['--api', '1.10', '007', 'true'],
  'env={ID: 12345678901234567890}': { ID: '12345678901234567890' },
  'oauth={callbackPort: 8080}': { callbackPort: 8080 },
  'args=[-y, @scope/name]': ['-y', '@scope/name'],
  'args=[-y @scope/name, My Folder]': ['-y', '@scope/name', 'My Folder'],
  'args=[${HOME}/a, a: b, #c, *, &d, !e, %f, |, ~]': ['${HOME}/a', 'a: b', '#c', '*', '&d', '!e', '%f', '|', '~'],
  "args=[it's, 'a, b', {\"c\": [1, 2]},]": ["it's", 'a, b', '{"c": [1, 2]}'],
  'args=["C:\\temp\\new", "D:\\\\b"]': ['C:\\temp\\new', 'D:\\b'],
  'askTools=write_file，move_file': ['write_file', 'move_file'],
  'env={A=1, "B": "x,y", C: @d}': { A: '1', B: 'x,y', C: '@d' },
  'oauth={scopes: [a:b], openBrowser: false}': { scopes: ['a:b'], openBrowser: false },
  'tokenEnv=$TOKEN': 'TOKEN',
}

for (const [word, value] of Object.entries(VALUES))
  test(`set ${word}`, () => assert.deepEqual(Object.values(changesFrom([word])), [value]))

test('a list or a map in JSON is read as JSON', () => {
  const isRead = (args, env) =>
    assert.deepEqual(changesFrom([`args=${JSON.stringify(args)}`, `env=${JSON.stringify(env, null, 1)}`]), {
      args,
      env,
    })
  const names = fc.stringMatching(/^[A-Z]\w*$/)
  fc.assert(
    fc.property(fc.array(fc.string()), fc.dictionary(names, fc.string(), { noNullPrototype: true }), isRead),
    SEEDED,
  )
})

test('a list that cannot be read is refused, and not taken as something else', () => {
  for (const words of [['args=[a,', 'b]'], ['excludeTools=[a'], ['args=["a, b]'], ['args=["a" "b"]'], ['env={A}']])
    assert.throws(() => changesFrom(words), /cannot be read/, words[0])
  assert.throws(() => changesFrom(['excludeTools=a', 'excludeTools=b']), /given twice/)
  for (const word of ['workspaces=', 'args+=', 'excludeTools-= ']) assert.throws(() => changesFrom([word]), /no value/)
  assert.throws(() => changesFrom(['env.=1']), /a name is missing/)
  assert.throws(() => changesFrom(['excludeTools+=a']), /only set takes/)
})

function added(line) {
  const { words, flags } = parseCommandLine(['add', 'a', ...splitWords(line)])
  const variable = name => ({ TOKEN: 'set', home_dir: 'set', ADDRESS: NOWHERE })[name]
  return settingsFrom(words.slice(1), flags, { cwd: tempDir(), variable })
}

const ARGUMENTS = {
  'npx -- -y pkg': '-y pkg',
  'npx -y pkg -- --port 1': '-y pkg --port 1',
  'python server.py -- --json': 'server.py --json',
  'cargo run -- --stdio': 'run -- --stdio',
  'npx dotenv-cli -- node x.js': 'dotenv-cli -- node x.js',
  '-- -- node x.js --json': 'x.js --json',
  '-- npx -- pkg --dry-run': '-- pkg --dry-run',
  'npx pkg --transport stdio --header A:b --scope read --env prod':
    'pkg --transport stdio --header A:b --scope read --env prod',
  'docker run -e A=1 image': 'run -e A=1 image',
  'x --key=$TOKEN %TOKEN%\\a $env:UNSET $home_dir/b': '--key=${TOKEN} ${TOKEN}\\a ${UNSET} ${home_dir}/b',
  'x pa$$WORD $2b$10$AB /%E4%B8%AD ?$filter=a $1 100%': 'pa$$WORD $2b$10$AB /%E4%B8%AD ?$filter=a $1 100%',
  'docker run $TOKEN sh -c "y $UNSET $(pwd)"': 'run ${TOKEN} sh -c y $UNSET $(pwd)',
  'cmd /c y %UNSET% $TOKEN': '/c y %UNSET% ${TOKEN}',
  '--set expandTemplates=false x $UNSET': '$UNSET',
}

for (const [line, args] of Object.entries(ARGUMENTS))
  test(`add a ${line}`, () => assert.equal(added(line).args.join(' '), args))

const REFUSED = {
  'node x.js --dry-run': /--dry-run comes after/,
  'node x.js --json': /--json comes after/,
  'npx pkg --scope=project': /--scope comes after/,
  'npx pkg -s user': /-s comes after/,
  'npx pkg -e KEY=hunter2': /^Error: -e comes after/,
  'npx pkg --set lifecycle=lazy': /--set comes after/,
  '-e KEY=$UNSET x': /env\.KEY has \$UNSET, which no shell/,
  [`${NOWHERE}?key=%UNSET%`]: /url has %UNSET%/,
  'docker run -v $(pwd):/a image': /command for a shell/,
  $ADDRESS: /--url/,
  'ws://127.0.0.1:1': /starts with https/,
  '–e A=1 node': /starts with a dash/,
  '--set args=[a] node b': /gives args already/,
  '--scope local --set workspaces=/srv node': /gives workspaces already/,
  'claude mcp add b -- npx pkg': /only the server's own command/,
  [`${NOWHERE} -H "Authorization: Bearer "`]: /Authorization has no token/,
}

for (const [line, cause] of Object.entries(REFUSED))
  test(`add a ${line} is refused`, () => assert.throws(() => added(line), cause))

test("Gemini CLI's options on tools are ours too", () => {
  const { includeTools, excludeTools } = added('--include-tools a,b --exclude-tools c node')
  assert.deepEqual([includeTools, excludeTools], [['a', 'b'], 'c'])
})

test('a refused line writes nothing, and a word that is kept in doubt is pointed out', async t => {
  const user = homeWith(t)
  assert.equal((await user.run('add', 'fx', 'node', 'x.js', '--dry-run')).code, 2)
  assert.ok(!existsSync(user.path))
  assert.match((await user.run('add', 'a', '--', 'npx', 'pkg', '-s', 'user')).stdout, /-s after the command/)
  assert.match((await user.run('add', 'b', 'cargo', 'run', '--', '-x')).stdout, /-- after the command/)
})

test('a variable that no shell filled in reaches the server as its value, and set judges only what is typed', async t => {
  const server = await startHttp(t)
  const fx = { url: server.url, headers: { 'X-Old': '$WRITTEN' }, oauth: { scopes: 'a b' } }
  const user = homeWith(t, JSON.stringify({ mcpServers: { fx } }), { env: { KEY: 'the-key' } })
  assert.equal((await user.run('set', 'fx', 'headers.X-Key=$UNSET')).code, 2)
  assert.equal((await user.run('set', 'fx', 'headers.X-Key=$KEY', 'oauth.scopes-=a')).code, 0)
  assert.deepEqual(user.servers().fx, {
    ...fx,
    headers: { ...fx.headers, 'X-Key': '${KEY}' },
    oauth: { scopes: ['b'] },
  })
  await user.run('list')
  assert.equal(server.seen('tools/list')[0].headers['x-key'], 'the-key')
})
