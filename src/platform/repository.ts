// The git repository that a folder belongs to. It is read from the files: running git would run the repository's own settings.
import { lstatSync, readFileSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { isInside, isSamePath, realPath } from './paths.ts'

const MAX_POINTER_BYTES = 4096

/** One working tree of a repository. */
export interface Checkout {
  readonly top: string
  /** The repository's own `.git`. It is the same for all of its worktrees. */
  readonly gitDir: string
}

function hasGitEntry(folder: string): boolean {
  try {
    return lstatSync(join(folder, '.git'), { throwIfNoEntry: false }) !== undefined
  } catch {
    return false
  }
}

/** Where one of git's small pointer files leads. */
function follow(file: string): string | undefined {
  try {
    const stats = statSync(file)
    if (!stats.isFile() || stats.size > MAX_POINTER_BYTES) return undefined
    const target = readFileSync(file, 'utf8').replace(/^gitdir: /, '')
    return realPath(resolve(dirname(file), target.trim()))
  } catch {
    return undefined
  }
}

/**
 * Anyone can write a `.git` file that points to a repository, so the repository must point back.
 * @see https://git-scm.com/docs/git-worktree#_details
 */
function gitDirOf(top: string): string {
  const own = join(top, '.git')
  const record = follow(own)
  if (!record || basename(dirname(record)) !== 'worktrees') return own
  return isSamePath(follow(join(record, 'gitdir')) ?? record, own) ? dirname(dirname(record)) : own
}

/** `folder` is a real path. A repository that holds the whole home folder, as for dotfiles, is no project, and does not count. */
export function checkoutOf(folder: string): Checkout | undefined {
  let top = folder
  while (!hasGitEntry(top)) {
    if (top === dirname(top)) return undefined
    top = dirname(top)
  }
  return isInside(realPath(homedir()), top) ? undefined : { top, gitDir: gitDirOf(top) }
}

export function isMainCheckout({ top, gitDir }: Checkout): boolean {
  return gitDir === join(top, '.git')
}

/** For a folder of a linked worktree, the same folder of the main checkout. */
export function inMainCheckout(folder: string): string | undefined {
  const checkout = checkoutOf(folder)
  if (!checkout || isMainCheckout(checkout) || basename(checkout.gitDir) !== '.git') return undefined
  return join(dirname(checkout.gitDir), relative(checkout.top, folder))
}

/** Whether these are two working trees of one repository. */
export function isOtherWorktree(folder: string, of: string): boolean {
  const [one, other] = [checkoutOf(folder), checkoutOf(of)]
  return one !== undefined && one.gitDir === other?.gitDir && one.top !== other.top
}
