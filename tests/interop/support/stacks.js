// The pinned versions of other people's software, how each is installed, and how it is started.
import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, delimiter, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { tempDir } from '../../support/util.js'

const SERVERS = join(import.meta.dirname, '..', 'servers')
const USER_CACHE = process.env.XDG_CACHE_HOME || join(homedir(), '.cache')
export const CACHE = resolve(process.env.INTEROP_CACHE || join(USER_CACHE, 'dsh-mcp-client-plus', 'interop'))

/** Short-lived JVMs start sooner without the optimizing compiler. */
export const QUICK_JVM = '-XX:TieredStopAtLevel=1'

/** Without cgo, Go needs no C compiler. */
const INSTALL_ENV = { ...process.env, CGO_ENABLED: '0' }

async function run(cwd, command, ...args) {
  try {
    await promisify(execFile)(command, args, { cwd, env: INSTALL_ENV, maxBuffer: 1 << 26 })
  } catch (cause) {
    const missing = `${command} was not found. docs/architecture.md lists what npm run interop needs.`
    throw new Error(cause.code === 'ENOENT' ? missing : `${cause.message}${cause.stdout}`, { cause })
  }
}

async function pipInstall(folder, ...args) {
  await run(folder, 'python3', '-m', 'venv', '.')
  await run(folder, join(folder, 'bin', 'pip'), 'install', '--disable-pip-version-check', '--no-deps', ...args)
}

const mavenDependency = (folder, goal, ...args) =>
  run(
    folder,
    'mvn',
    '--quiet',
    '--batch-mode',
    `org.apache.maven.plugins:maven-dependency-plugin:3.8.1:${goal}`,
    ...args,
  )

// A stack has a `name` with its version, the `inputs` that it is built from, `install(folder)`, and
// `command(folder, entry)`, where `entry` chooses among its programs.

function python(name) {
  const requirements = join(SERVERS, 'python', 'requirements', `${name}.txt`)
  return {
    name,
    inputs: [requirements],
    install: folder => pipInstall(folder, '--requirement', requirements),
    command: (folder, entry = 'server.py') => [join(folder, 'bin', 'python'), '-B', join(SERVERS, 'python', entry)],
  }
}

function go(module, version, files) {
  const inputs = ['common.go', ...files].map(file => join(SERVERS, 'go', file))
  return {
    name: `${basename(module)}-${version}`,
    inputs,
    async install(folder) {
      for (const file of inputs) copyFileSync(file, join(folder, basename(file)))
      await run(folder, 'go', 'mod', 'init', 'server')
      await run(folder, 'go', 'get', `${module}@v${version}`)
      await run(folder, 'go', 'build', '-mod=mod', '-buildvcs=false')
    },
    command: folder => [join(folder, 'server')],
  }
}

function java(sdk, version, files, mainClass = 'Server') {
  const [pom, ...sources] = ['pom.xml', ...files].map(file => join(SERVERS, sdk, file))
  return {
    name: `${sdk}-${version}`,
    inputs: [pom, ...sources],
    async install(folder) {
      copyFileSync(pom, join(folder, 'pom.xml'))
      await mavenDependency(folder, 'copy-dependencies', `-Dsdk.version=${version}`, '-DoutputDirectory=lib')
      const options = ['-proc:none', '-parameters', '-encoding', 'UTF-8', '-cp', 'lib/*', '-d', 'classes']
      await run(folder, 'javac', ...options, ...sources)
    },
    command(folder, entry = mainClass) {
      const classPath = [join(folder, 'classes'), join(folder, 'lib', '*')].join(delimiter)
      return ['java', QUICK_JVM, `-Djava.io.tmpdir=${tempDir()}`, '-cp', classPath, entry]
    },
  }
}

const keycloak = version => ({
  name: `keycloak-${version}`,
  inputs: [],
  async install(folder) {
    const artifact = `org.keycloak:keycloak-quarkus-dist:${version}:tar.gz`
    const archive = join(folder, `keycloak-quarkus-dist-${version}.tar.gz`)
    await mavenDependency(folder, 'copy', `-Dartifact=${artifact}`, '-DoutputDirectory=.')
    await run(folder, 'tar', '-xzf', archive, '--strip-components=1')
    rmSync(archive)
  },
  command: folder => [join(folder, 'bin', 'kc.sh')],
})

/** The makers' own build, as one executable. */
const dsh = version => ({
  name: `dsh-${version}`,
  inputs: [],
  install: folder => pipInstall(folder, `deepseek-harness-runtime-bin==${version}`),
  command: folder => [join(folder, 'bin', 'dsh')],
})

export const DSH = dsh('0.2.1rc2')
export const KEYCLOAK = keycloak('26.7.3')
export const PYTHON = {
  mcp1_9: python('mcp-1.9.4'),
  mcp1: python('mcp-1.30.0'),
  mcp2: python('mcp-2.4.1'),
  fastMcp2: python('fastmcp-2.14.7'),
  fastMcp4: python('fastmcp-4.2.8'),
}
export const GO = {
  sdk1_1: go('github.com/modelcontextprotocol/go-sdk', '1.1.0', ['go-sdk.go']),
  sdk1_9: go('github.com/modelcontextprotocol/go-sdk', '1.9.1', ['go-sdk.go', 'go-sdk-modern.go']),
  mcpGo0: go('github.com/mark3labs/mcp-go', '0.32.0', ['mcp-go.go']),
  mcpGo1: go('github.com/mark3labs/mcp-go', '1.10.0', ['mcp-go.go', 'mcp-go-modern.go']),
}
export const JAVA = {
  sdk0_17: java('java-sdk', '0.17.0', ['Common.java', 'Server.java']),
  sdk0_18: java('java-sdk', '0.18.4', ['Common.java', 'Server.java']),
  sdk1: java('java-sdk', '1.1.5', ['Common.java', 'Server.java']),
  sdk2: java('java-sdk', '2.2.0', ['Common.java', 'Server.java', 'ModernServer.java']),
  spring1_0: java('spring-ai', '1.0.3', ['Server.java'], 'interop.Server'),
  spring1_1: java('spring-ai', '1.1.2', ['Server.java'], 'interop.Server'),
}

const folderOf = stack => join(CACHE, stack.name)
/** Written last, so that an install that was cut short is made again. */
const stampOf = stack => join(folderOf(stack), '.installed')
const digestOf = ({ inputs }) =>
  inputs.reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256')).digest('hex')

export const isInstalled = stack =>
  existsSync(stampOf(stack)) && readFileSync(stampOf(stack), 'utf8') === digestOf(stack)

export async function installStack(stack) {
  const digest = digestOf(stack)
  rmSync(folderOf(stack), { recursive: true, force: true })
  mkdirSync(folderOf(stack), { recursive: true })
  await stack.install(folderOf(stack))
  writeFileSync(stampOf(stack), digest)
}

/** The program and its first arguments. */
export function commandOf(stack, entry) {
  if (!isInstalled(stack)) throw new Error(`${stack.name} is not installed in ${CACHE}: run npm run interop`)
  return stack.command(folderOf(stack), entry)
}
