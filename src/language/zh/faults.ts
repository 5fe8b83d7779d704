// Causes and fixes.
export const faults = {
  '{0}: {1}. Fix: {2}': '{0}：{1}。解决办法：{2}',

  '{0} is not valid {1} at line {2} ({3})': '{0} 的第 {2} 行不是有效的 {1}（{3}）',
  'a character that JSON does not allow': '含有 JSON 不允许的字符',
  'correct that line, and save the file as UTF-8': '请修改该行，并以 UTF-8 编码保存文件',
  'write each backslash twice': '请把每个反斜杠写成两个',
  'replace the character "{0}" with its ASCII form': '请把字符“{0}”换成对应的半角字符',
}
