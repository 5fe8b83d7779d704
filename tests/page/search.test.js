import assert from 'node:assert/strict'
import { test } from 'node:test'
import { bestMatches } from '../../src/page/search.ts'

const TOOLS = {
  list_reviews: 'Lists the reviews of a pull request before its merge.',
  auto_merge_pull_request: '',
  merge_pull_request_later: '',
  pull_files: 'Lists what a merge would bring.',
  merge_pull_request: '',
  创建工单: '在项目中新建一个工单',
}
const found = query => bestMatches(Object.keys(TOOLS), query, name => [name, TOOLS[name]])

test('the exact name comes first, then names with the words, then descriptions', () => {
  assert.deepEqual(found('merge_pull_request'), [
    'merge_pull_request',
    'merge_pull_request_later',
    'auto_merge_pull_request',
    'list_reviews',
  ])
  assert.deepEqual(found('pull merge').slice(-2), ['pull_files', 'list_reviews'])
})

test('words match however they are joined, and as they are being typed', () => {
  for (const query of ['Merge Pull Request', 'mergePullRequest', ' merge-pull-request ', 'ｍｅｒｇｅ pull request'])
    assert.equal(found(query)[0], 'merge_pull_request', query)
  assert.deepEqual([found('revi'), found('工单'), found('新建')], [['list_reviews'], ['创建工单'], ['创建工单']])
})

test('no query finds all, and one with no word finds nothing', () => {
  assert.deepEqual([found(' '), found('.*')], [Object.keys(TOOLS), []])
})
