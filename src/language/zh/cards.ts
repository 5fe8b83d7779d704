// The cards that ask for a permission or a sign-in.
export const cards = {
  Close: '关闭',
  'Go on': '继续',
  'From a subagent': '来自子智能体',
  'From the subagent "{0}"': '来自子智能体“{0}”',

  'Run {0} of the MCP server {1}?': '要运行 MCP 服务器 {1} 的 {0} 吗？',
  'Run {0} calls of the MCP server {1}?': '要运行 MCP 服务器 {1} 的 {0} 次调用吗？',
  'Asked because {0}.': '询问原因：{0}。',
  ', and because ': '；',
  'this conversation is Read Only, and the tool is not marked read-only':
    '当前对话的权限为仅可查看（Read Only），而该工具未标记为只读',
  'this conversation is in plan mode, and the tool is not marked read-only':
    '当前对话处于计划模式，而该工具未标记为只读',
  "the tool is in the server's askTools": '该工具在服务器的 askTools 中',
  'the server has toolApproval: always': '该服务器设置了 toolApproval: always',
  'the tool is marked as destructive': '该工具被标记为具有破坏性',
  'The last {0} characters of the arguments are not shown.': '参数的最后 {0} 个字符未显示。',
  'Your answer was not saved, and nothing has run: {0}': '你的选择未能保存，也没有运行任何工具：{0}',
  'Allow once': '允许一次',
  'Allow this server in this conversation': '本对话中允许此服务器',
  'Always allow this tool': '始终允许此工具',
  'Always allow these tools': '始终允许这些工具',
  "Always allow this server's tools": '始终允许此服务器的工具',
  Deny: '拒绝',
  'Or tell the model what to do instead': '或告诉模型该怎么做',

  'Start local MCP servers in this folder?': '要在此文件夹中启动本地 MCP 服务器吗？',
  'Servers such as {0} then work on its files, which can also change what they run.':
    '信任后，{0} 等服务器会处理其中的文件，而这些文件也可能改变服务器运行的内容。',
  "Your answer also holds for the folders below it, and for the repository's worktrees.":
    '你的选择同样适用于它的子文件夹和该仓库的各个工作树。',
  'With a no, servers that need the folder do not run. Others start in a private folder, and can still reach any file by its full path.':
    '如果不信任，需要此文件夹的服务器不会运行。其他服务器会在私有文件夹中启动，但仍可通过完整路径访问任何文件。',
  "A no also takes back your approval of this project's {0}.": '你对此项目中 {0} 的批准也会被撤销。',
  'Trust this folder': '信任此文件夹',
  'Do not trust it': '不信任',
  'Your answer was not saved: {0}. Answer again, or close this card to go on without.':
    '你的选择未能保存：{0}。请重新选择，或关闭此卡片继续。',

  'Allow the MCP server "{0}" of this project?': '要允许此项目的 MCP 服务器“{0}”吗？',
  '{0} in {1} lists it.': '它来自 {1} 中的 {0}。',
  "Claude Code's own permission rules and hooks for it do not apply in dsh.":
    'Claude Code 为它设置的权限规则和钩子在 dsh 中不生效。',
  'It has changed since you last decided.': '自你上次选择以来，它的配置已有变更。',
  "It runs a program as you, outside any sandbox. The workspace's files can decide what that program is.":
    '它会以你的身份在沙箱之外运行程序，而工作区中的文件可以决定运行的是什么程序。',
  'It runs a program in a sandbox. That lets it write in its folder, read your files except for keys, and do what its settings under "sandbox" add. The workspace\'s files can decide what that program is.':
    '它会在沙箱中运行程序，可以写入它所在的文件夹、读取你除密钥之外的文件，并拥有配置中“sandbox”额外给予的权限。工作区中的文件可以决定运行的是什么程序。',
  'It connects to this address, which then gets what the model sends it.':
    '它会连接到此地址，模型发送的内容都会被该地址收到。',
  'It reads these variables of yours: {0}.': '它会读取你的以下变量：{0}。',
  'It names none of your variables.': '它没有引用你的任何变量。',
  'It inherits only basic ones, such as PATH, HOME and your proxy.': '它只会继承 PATH、HOME 和代理设置等基本变量。',
  'Allow it in this workspace': '在此工作区中允许',
  'Do not allow it': '不允许',
  "This project's {0} cannot be used": '无法使用此项目的 {0}',

  'Let the MCP server "{0}" reach {1}?': '要允许 MCP 服务器“{0}”访问 {1} 吗？',
  'Its sandbox has just blocked a connection to this host. If you allow it, {0} can send there whatever it can read.':
    '它的沙箱刚刚拦截了一次到此主机的连接。允许后，{0} 可以把它能读取的任何内容发送到该主机。',
  'The host is added to sandbox.network.allowedDomains in its settings, and {0} starts again.':
    '该主机会被加入配置中的 sandbox.network.allowedDomains，随后 {0} 会重新启动。',
  'Allow this host': '允许此主机',
  'Keep it blocked': '继续拦截',

  'Sign in to {0}': '登录 {0}',
  'Sign in at {0}': '前往 {0} 登录',
  'Open the link and allow access.': '请打开链接并允许访问。',
  'Open the link and confirm the code {0}.': '请打开链接并确认验证码 {0}。',
  'The server printed this link itself, so check its address.': '此链接由服务器自己输出，请先核对地址。',
  "In the link, {0} stands for a secret from the server's settings.": '链接中的 {0} 代表服务器配置中的一个密钥。',
  'If your browser is on another machine, it ends on a page that does not load: paste the address of that page here.':
    '如果 dsh 运行在另一台机器上，最后的页面会无法打开。请把该页面的地址粘贴到这里。',
  'Paste the address': '粘贴地址',
  'That was not the address from this sign-in.': '这不是本次登录的地址。',
  'Its code was not accepted ({0}), so its end may have been cut off.':
    '其中的授权码未被接受（{0}），地址的末尾可能被截断了。',
  'The provider refused an optional scope, so this new link asks without it.':
    '授权方拒绝了一项可选权限，新的链接不再请求该权限。',
  'I have signed in': '我已登录',
  'Cancel sign-in': '取消登录',
}
