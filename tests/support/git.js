// Real repositories, made by git itself.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { folderWith } from './conversations.js'
import { WINDOWS } from './systems.js'
import { tempDir } from './util.js'

export const NEEDS_GIT = { skip: WINDOWS && 'needs git' }

function git(cwd, ...args) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.test']
  execFileSync('git', [...identity, ...args], { cwd, stdio: 'ignore' })
}

export function repositoryWith(files, folder = tempDir()) {
  folderWith({ README: '', ...files }, folder)
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'First']]) git(folder, ...args)
  return folder
}

export function worktreeOf(repository, folder = join(tempDir(), 'worktree')) {
  git(repository, 'worktree', 'add', '--detach', folder)
  return folder
}
