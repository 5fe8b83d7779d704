// What stands between the items of a list, and between sentences.
export const punctuation = {
  ', ': '、',
  ' ': '',
}
