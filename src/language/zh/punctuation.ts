// What stands between the items of a list, between sentences, and around a remark.
export const punctuation = {
  ', ': '、',
  ' ': '',
  '{0}: {1}': '{0}：{1}',
  '{0} ({1})': '{0}（{1}）',
}
