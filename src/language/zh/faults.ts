// Causes and fixes.
export const faults = {
  '{0}: {1}. Fix: {2}': '{0}：{1}。解决方法：{2}',

  '{0} is not valid {1} at line {2} ({3})': '{0} 的第 {2} 行不是有效的 {1}（{3}）',
  'a character that JSON does not allow': '含有 JSON 不允许的字符',
  'correct that line, and save the file as UTF-8': '请修改该行，并以 UTF-8 编码保存文件',
  'write each backslash twice': '请把每个反斜杠写成两个',
  'replace the character "{0}" with its ASCII form': '请把字符“{0}”换成对应的半角字符',

  'it is not a URL': '它不是 URL',
  'it contains a user name or password': '它含有用户名或密码',
  'it is a link-local address': '它是链路本地地址',
  'it is not https': '它没有使用 https',
  'it points at this machine': '它指向本机',
  'it is not http or https': '它不是 http 或 https 地址',
}
