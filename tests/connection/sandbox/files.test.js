import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { projectFolderOf } from '../../../src/consent/folders/folder.ts'
import { readProjectText } from '../../../src/inventory/sources/project-file.ts'
import { folderWith, startHostWithAgents } from '../../support/conversations.js'
import { repositoryWith, worktreeOf } from '../../support/git.js'
import { confined, confinedConfig, NEEDS_SANDBOX, userHomeWith } from '../../support/sandbox.js'
import { replaceFile, tempDir, until } from '../../support/util.js'

const KEY = 'made-up key'
const REFUSED = /^Error: (EROFS|EACCES|EBUSY|ENOENT|EEXIST|ENOTDIR)/
const read = (...path) => readFileSync(join(...path), 'utf8')

test('it writes in its folder, its cache and its temporary folder, and nowhere else', NEEDS_SANDBOX, async t => {
  const user = userHomeWith({ '.npm/_npx/package/index.js': 'shared' })
  const { does, cwd } = await confined(t)
  const { env } = JSON.parse(await does('env'))
  for (const folder of [cwd, env.TMPDIR, env.npm_config_cache]) {
    assert.equal(await does('write', { path: join(folder, 'file') }), 'done')
    assert.equal(read(folder, 'file'), 'written')
  }
  for (const path of [join(tempDir(), 'file'), join(user, '.bashrc'), join(user, '.npm/_npx/package/index.js')]) {
    assert.match(await does('write', { path }), /EROFS[^]*refuses writes.* set fx sandbox.filesystem.allowWrite\+=/)
    assert.match(await does('run', { words: ['touch', path] }), /Read-only file system/)
  }
  assert.equal(read(user, '.npm/_npx/package/index.js'), 'shared')
})

test('neither it nor its child reads keys, our files or the credentials of dsh', NEEDS_SANDBOX, async t => {
  const keys = ['.ssh/id_ed25519', '.aws/credentials', '.gnupg/key', '.config/gh/hosts.yml', '.netrc']
  const ours = ['.credentials.yaml', '.env', 'mcp-client-plus/credentials/x.json', 'profiles/web/cordis.patch.yml']
  const withKey = paths => Object.fromEntries(paths.map(path => [path, KEY]))
  const [user, home] = [userHomeWith({ ...withKey(keys), notes: 'plain' }), folderWith(withKey(ours))]
  const { does } = await confined(t, { home })
  for (const path of [...keys.map(key => join(user, key)), ...ours.map(file => join(home, file))]) {
    assert.match(await does('read', { path }), /^Error: (ENOENT|EACCES)[^]*its sandbox hides .*allowRead\+=/, path)
    assert.doesNotMatch(await does('run', { words: ['cat', path] }), new RegExp(KEY))
  }
  assert.equal(await does('read', { path: join(user, 'notes') }), 'plain')
  assert.doesNotMatch(await does('read', { path: join(user, 'missing') }), /sandbox/)
})

test('a write to a hidden place fails, and does not vanish', NEEDS_SANDBOX, async t => {
  const user = userHomeWith({ '.ssh/id': KEY, '.netrc': KEY })
  const cwd = folderWith({ 'private/a': KEY, '.env': KEY })
  const { does, home } = await confined(t, { cwd, sandbox: { filesystem: { denyRead: ['private', '.env'] } } })
  const hidden = [`${user}/.ssh/new`, `${user}/.netrc`, `${home}/new`, `${home}/mcp-client-plus/new`]
  for (const path of [...hidden, `${cwd}/private/b`, `${cwd}/.env`])
    assert.match(await does('write', { path }), REFUSED)
})

test('it cannot write what git, an editor or an agent would run later, but can commit', NEEDS_SANDBOX, async t => {
  userHomeWith()
  const cwd = repositoryWith({ '.vscode/tasks.json': '{}' })
  repositoryWith({ '.mcp.json': '{}' }, join(cwd, 'libs', 'inner'))
  const { does } = await confined(t, { cwd })
  const guarded = ['.git/hooks/pre-commit', '.git/config', '.mcp.json']
  for (const path of [...guarded, ...guarded.map(name => `libs/inner/${name}`), '.vscode/tasks.json'])
    assert.match(await does('write', { path }), REFUSED, path)
  for (const path of ['.git', '.git/hooks', '.mcp.json']) assert.match(await does('move', { path, to: 'x' }), REFUSED)

  assert.equal(await does('write', { path: 'README' }), 'done')
  const words = ['git', '-c', 'user.name=a', '-c', 'user.email=a@example.test', 'commit', '-m', 'Second', 'README']
  assert.match(await does('run', { words }), /1 file changed/)
})

test('the placeholder for .mcp.json hides no file above, and goes with the last server', NEEDS_SANDBOX, async t => {
  const top = repositoryWith({ '.mcp.json': '{}', 'sub/file': '' })
  const cwd = join(top, 'sub')
  const [first, second] = [await confined(t, { cwd }), await confined(t, { cwd })]
  assert.deepEqual(JSON.parse(read(cwd, '.mcp.json')).mcpServers, {})
  assert.equal(projectFolderOf(cwd), top)
  assert.equal(await readProjectText(cwd), undefined)
  await first.dispose()
  assert.match(await second.does('write', { path: '.mcp.json' }), REFUSED)
  await second.dispose()
  assert.deepEqual(readdirSync(cwd), ['file'])

  const third = await confined(t, { cwd })
  writeFileSync(join(cwd, '.mcp.json'), '{}')
  await third.dispose()
  assert.equal(read(cwd, '.mcp.json'), '{}')
})

const untrackedIn = cwd => execFileSync('git', ['ls-files', '--others', '--exclude-standard'], { cwd }).toString()

test('git does not see the placeholder, until the user makes it their own file', NEEDS_SANDBOX, async t => {
  const top = repositoryWith({ 'a [b]/file': '' })
  const before = read(top, '.git/info/exclude')
  for (const cwd of [join(top, 'a [b]'), worktreeOf(top)]) {
    const first = await confined(t, { cwd })
    assert.deepEqual([existsSync(join(cwd, '.mcp.json')), untrackedIn(cwd)], [true, ''])
    await first.dispose()
    assert.equal(read(top, '.git/info/exclude'), before)

    await confined(t, { cwd })
    writeFileSync(join(cwd, '.mcp.json'), '{}')
    await until(() => untrackedIn(cwd) === '.mcp.json\n')
  }
})

test("a link in the place of git's exclude file is not written through", NEEDS_SANDBOX, async t => {
  const [cwd, outside] = [repositoryWith(), folderWith({ exclude: 'mine' })]
  rmSync(join(cwd, '.git/info'), { recursive: true })
  symlinkSync(outside, join(cwd, '.git/info'))
  assert.equal(await (await confined(t, { cwd })).echo(), 'echo:hi')
  assert.equal(read(outside, 'exclude'), 'mine')
})

test('a placeholder whose process was killed goes with the next server', NEEDS_SANDBOX, async t => {
  const cwd = tempDir()
  const module = import.meta.resolve('../../../src/connection/sandbox/placeholder.ts')
  spawnSync(process.execPath, ['-e', `import('${module}').then(m => m.holdPlaceholder('${cwd}/.mcp.json'))`])
  assert.deepEqual(readdirSync(cwd), ['.mcp.json'])
  await (await confined(t, { cwd })).dispose()
  assert.deepEqual(readdirSync(cwd), [])
})

test('a folder that it cannot write gets no placeholder', NEEDS_SANDBOX, async t => {
  const { cwd, echo } = await confined(t, { sandbox: { filesystem: { denyWrite: '.' } } })
  assert.deepEqual([await echo(), readdirSync(cwd)], ['echo:hi', []])
})

test('hooks are protected wherever git finds them, and the user can still add one', NEEDS_SANDBOX, async t => {
  const cwd = repositoryWith({ 'tools/hooks/pre-commit': '', 'scripts/check': '' })
  execFileSync('git', ['config', 'core.hooksPath', 'tools/hooks'], { cwd })
  symlinkSync('../../scripts/check', join(cwd, '.git/hooks/pre-push'))
  const inner = repositoryWith({}, join(cwd, 'inner'))
  rmSync(join(inner, '.git/hooks'), { recursive: true })
  const { does } = await confined(t, { cwd })
  for (const path of ['tools/hooks/pre-commit', 'scripts/check', 'inner/.git/hooks/pre-commit'])
    assert.match(await does('write', { path }), REFUSED, path)
  assert.equal(await does('write', { path: 'scripts/other' }), 'done')
  assert.ok(statSync(join(inner, '.git/hooks')).isDirectory())
})

for (const link of ['.git/hooks', '.mcp.json']) {
  test(`it cannot replace a ${link} that is a link, unless that is allowed`, NEEDS_SANDBOX, async t => {
    const cwd = repositoryWith({ 'shared/file': '' })
    rmSync(join(cwd, link), { recursive: true, force: true })
    symlinkSync(join(cwd, link === '.mcp.json' ? 'shared/file' : 'shared'), join(cwd, link))
    const { does } = await confined(t, { cwd })
    assert.match(await does('move', { path: link, to: `${link}-old` }), /EROFS[^]* is a link.*allowWrite\+=/)
    assert.match(await does('write', { path: 'shared/file' }), REFUSED)
    const allowed = await confined(t, { cwd, sandbox: { filesystem: { allowWrite: link } } })
    assert.equal(await allowed.does('write', { path: `${link}-beside` }), 'done')
  })
}

test(
  'it says that a path in allowWrite is missing, and that a link leads to a hidden place',
  NEEDS_SANDBOX,
  async t => {
    const user = userHomeWith({ 'dotfiles/ssh/id': KEY })
    symlinkSync('dotfiles/ssh', join(user, '.ssh'))
    const { does } = await confined(t, { sandbox: { filesystem: { allowWrite: ['~/data', '~/a.db'] } } })
    for (const path of [join(user, 'data/file'), join(user, 'a.db')])
      assert.match(await does('write', { path }), /allowWrite does not exist[^\n]*$/)
    assert.match(await does('read', { path: join(user, '.ssh/id') }), /its sandbox hides/)
  },
)

test('a file that is replaced or made while it runs is protected too', NEEDS_SANDBOX, async t => {
  const [user, cwd] = [userHomeWith({ '.netrc': 'old' }), repositoryWith()]
  const host = await confined(t, { cwd })
  const changes = [
    [() => execFileSync('git', ['config', 'a.b', 'c'], { cwd }), 'write', join(cwd, '.git/config')],
    [() => replaceFile(join(user, '.netrc'), KEY), 'read', join(user, '.netrc')],
    [() => folderWith({ '.config/gh/hosts.yml': KEY }, user), 'read', join(user, '.config/gh/hosts.yml')],
  ]
  // Each process has another password for its proxy.
  const startOf = async () => /"HTTPS_PROXY":"[^"]+/.exec(await host.does('env'))?.[0]
  for (const [change, action, path] of changes) {
    const before = await startOf()
    change()
    await until(async () => ![before, undefined].includes(await startOf()))
    assert.match(await host.does(action, { path }), REFUSED)
  }
})

test('a file that would lead git to other hooks does not stay', NEEDS_SANDBOX, async t => {
  const cwd = repositoryWith()
  const host = await confined(t, { cwd })
  const startOf = async () => /"HTTPS_PROXY":"[^"]+/.exec(await host.does('env'))?.[0]
  const before = await startOf()
  await host.does('write', { path: '.git/commondir' })
  await until(async () => ![before, undefined].includes(await startOf()))
  await until(() => !existsSync(join(cwd, '.git/commondir')))
})

test('the four lists widen and narrow it', NEEDS_SANDBOX, async t => {
  const user = userHomeWith({ '.aws/config': 'region', '.ssh/id': KEY, '.ssh/known_hosts': 'hosts', 'a [b]/c': '' })
  const cwd = folderWith({ 'docs/a': '' })
  const filesystem = {
    allowWrite: ['~/a [b]'],
    denyWrite: ['docs/**', 'later'],
    allowRead: ['~/.aws', '${HOME}/.ssh/known_hosts'],
    denyRead: '~/a [b]/c',
  }
  const host = await confined(t, { cwd, sandbox: { filesystem } })
  const { does } = host
  assert.equal(await does('write', { path: `${user}/a [b]/new` }), 'done')
  assert.equal(await does('read', { path: `${user}/.aws/config` }), 'region')
  assert.equal(await does('read', { path: `${user}/.ssh/known_hosts` }), 'hosts')
  for (const path of ['docs/a', 'later', `${user}/.aws/config`]) assert.match(await does('write', { path }), REFUSED)
  for (const path of [`${user}/.ssh/id`, `${user}/a [b]/c`]) assert.match(await does('read', { path }), REFUSED)
  await host.dispose()
  assert.deepEqual(readdirSync(cwd), ['docs'])
})

test('a link that it leaves in its folder opens nothing at the next start', NEEDS_SANDBOX, async t => {
  userHomeWith()
  const [cwd, outside, sandbox] = [tempDir(), tempDir(), { filesystem: { allowWrite: ['data'] } }]
  const first = await confined(t, { cwd, sandbox })
  assert.equal(await first.does('link', { path: 'data', to: outside }), 'done')
  assert.match(await (await confined(t, { cwd, sandbox })).does('write', { path: 'data/file' }), REFUSED)
})

test("running in the user's home folder does not open it, and a hidden folder is refused", NEEDS_SANDBOX, async t => {
  const user = userHomeWith({ '.ssh/id': KEY })
  const { does } = await confined(t, { cwd: user })
  assert.match(await does('write', { path: '.bashrc' }), REFUSED)
  assert.deepEqual(readdirSync(user), ['.ssh'])

  const home = tempDir()
  mkdirSync(join(home, 'profiles', 'web'), { recursive: true })
  for (const cwd of [join(user, '.ssh'), home, join(home, 'profiles', 'web')]) {
    const host = await confined(t, { cwd, home })
    assert.match((await host.faultIs('invalid-config')).message, /which its sandbox hides/)
    assert.ok(!existsSync(join(cwd, '.mcp.json')))
  }
})

test('in a workspace that is not trusted, only its own private folder is writable', NEEDS_SANDBOX, async t => {
  userHomeWith()
  const host = await startHostWithAgents(t)
  await host.mount({ servers: { fx: confinedConfig(), other: confinedConfig() } }, { defaults: {} })
  const workspace = tempDir()
  const conversation = host.open(workspace)
  const does = async (name, args) => (await conversation.call(`mcp__other__${name}`, args)).text
  const { cwd, env } = await conversation.process()
  assert.ok(cwd.startsWith(join(host.home, 'mcp-client-plus', 'private-folders')))
  for (const path of [join(cwd, 'data'), join(env.TMPDIR, 'data'), join(env.XDG_CACHE_HOME, 'data')]) {
    await conversation.call('mcp__fx__write', { path })
    assert.equal(read(path), 'written')
    assert.match(await does('read', { path }), REFUSED)
    assert.match(await does('write', { path }), REFUSED)
  }
  assert.match(await does('write', { path: join(workspace, 'file') }), REFUSED)
  assert.deepEqual(readdirSync(cwd), ['data'])
  assert.deepEqual(readdirSync(workspace), [])
  assert.equal((await conversation.call('mcp__fx__run', { words: ['ls', dirname(dirname(cwd))] })).text.trim(), 'fx')
})
