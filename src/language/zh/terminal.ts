// The commands that only dsh-mcp has.
export const terminal = {
  "{0} comes after the server's command, so nothing was added. If it is for dsh-mcp, put it before the command. ":
    '{0} 位于服务器的命令之后，因此没有添加任何内容。如果它是 dsh-mcp 的选项，请把它放在命令之前。',
  'If it is the command\'s own, put "--" before the command (twice under dsh plugin exec, which may take one)':
    '如果它是该命令自己的参数，请在命令之前加上“--”（通过 dsh plugin exec 运行时要加两次，因为它可能会去掉一个）',
  "note: {0} after the command is taken as the command's own argument": '提示：命令之后的 {0} 被视为该命令自己的参数',
  'To check it: {0}': '如需检查，请运行：{0}',
  '{0} was added, and asks for a sign-in. To sign in later, press Ctrl-C.':
    '已添加 {0}，它要求登录。如需稍后再登录，请按 Ctrl-C。',
  'Not signed in yet. To sign in: {0}': '尚未登录。如需登录，请运行：{0}',
  '{0} has {1}. dsh web asks before each runs, and a headless run refuses it.':
    '{0} 有 {1}。dsh web 会在每次运行前询问，无界面运行则会拒绝。',
  '{0}\nType y to allow them always, or nothing to be asked.': '{0}\n输入 y 始终允许它们；直接回车则每次询问。',
  '{0} To allow them: {1}': '{0}如需允许，请运行：{1}',
  'If it asks for a sign-in: {0}': '如果它要求登录，请运行：{0}',

  'the arguments must be k=v words such as text=hi, a JSON object, or - to read that from the input':
    '参数必须是 text=hi 这样的 k=v、一个 JSON 对象，或表示从输入读取的 -',
  '{0} is given twice; write a list as JSON, as in \'k=["a","b"]\'':
    '{0} 出现了两次；列表请写成 JSON，如 \'k=["a","b"]\'',
  'completion takes bash or zsh': 'completion 只支持 bash 或 zsh',
  'Ctrl-Z and Enter': 'Ctrl-Z 和回车',
  'Paste the JSON, then press {0} on a new line.': '请粘贴 JSON，然后在新的一行按 {0}。',
  'the input is larger than {0} MiB': '输入超过了 {0} MiB',
  'the input is not UTF-8': '输入不是 UTF-8 编码',
  'that was more than one line, so nothing was stored; pipe such a value into the command':
    '输入不止一行，因此没有保存；这样的值请通过管道传给命令',

  'the profile {0} has version {1} of the plugin, and this command is {2}':
    '配置档 {0} 中的插件版本是 {1}，而此命令的版本是 {2}',
  '{0}. To upgrade this command, install it again with npm install -g':
    '{0}。如需升级此命令，请用 npm install -g 重新安装',
  'To upgrade the profile, run: {0}': '如需升级该配置档，请运行：{0}',
  'the profile {0} has another build of the plugin than this command. {1}':
    '配置档 {0} 中的插件与此命令不是同一个构建。{1}',
  'note: {0}': '提示：{0}',
  'For help, run: {0}': '如需帮助，请运行：{0}',
  'note: under Read Only or in plan mode, you are now asked before a tool that is not marked read-only, and a headless run refuses it. ':
    '提示：在仅可查看（Read Only）或计划模式下，运行未标记为只读的工具之前现在会询问你，无界面运行则会拒绝。',
  'Under Workspace Write, the same holds for a destructive tool, unless you allow it with dsh-mcp allow NAME. To be never asked, as before, set toolApproval: never on the server.':
    '权限为工作区内修改（Workspace Write）时，具有破坏性的工具也是如此，除非你用 dsh-mcp allow NAME 允许它。如需像以前一样从不询问，请为服务器设置 toolApproval: never。',
  "note: it has no cwd, so it now runs in the conversation's workspace if you trust that folder, and in a private folder if not. ":
    '提示：它没有 cwd，因此现在会在对话的工作区中运行（如果你信任该文件夹），否则在私有文件夹中运行。',
  'dsh web asks you; for headless runs use dsh-mcp trust. To run it where dsh starts, as before, set cwd: . on the server.':
    'dsh web 会询问你；无界面运行请使用 dsh-mcp trust。如需像以前一样在 dsh 启动的位置运行，请为服务器设置 cwd: .',
  'other profiles may load it too': '其他配置档可能也会加载它',
  'headers.{0} became {1}: {2}': 'headers.{0} 已改为 {1}: {2}',
  'left alone, since {0}: {1}': '未迁移，因为{0}：{1}',
  '{0}: moved': '{0}：已迁移',
  'the row at {0}': '配置行（{0}）',
  'a row': '配置行',
  "{0} of dsh's manager, at {1}": 'dsh 管理器中的 {0}（{1}）',
  'another server has that name': '另一个服务器使用了该名称',
  'it depends on an alias, a !!js expression or a group': '它依赖别名、!!js 表达式或分组',
  "This profile's own file has no server of the built-in bridge that can be moved.":
    '此配置档自己的文件中没有可迁移的内置客户端服务器。',

  'note: the tools of {0} are not known yet, and may put these on demand. To count them, run list.':
    '提示：尚不知道 {0} 的工具，它们可能使这些工具改为按需加载。运行 list 即可统计。',
  'there is no profile in {0}': '{0} 中没有配置档',
  'check --dsh-profile and DSH_HOME': '请检查 --dsh-profile 和 DSH_HOME',
  'Interrupted.': '已中断。',
  'remove takes either a NAME or --all': 'remove 需要 NAME 或 --all 中的一个',
  '--all means the servers of every workspace; with --scope local, give a NAME':
    '--all 指所有工作区的服务器；使用 --scope local 时请给出 NAME',
  "to remove all of a project's servers, delete its .mcp.json": '如需移除项目的所有服务器，请删除它的 .mcp.json',
  '{0}\nTheir stored secrets and permissions are deleted too. Type y to go on.':
    '{0}\n它们已保存的密钥和各项许可也会被删除。输入 y 继续。',
  'Remove {0}?': '要移除 {0} 吗？',
  ' With no terminal to ask in, add --yes to remove {0}.': '没有可用于询问的终端，如需移除 {0}，请加上 --yes。',
  'Nothing was removed.{0}': '没有移除任何服务器。{0}',

  '(This command made its own connections. To see the state of a running dsh, use /mcp there.)':
    '（此命令使用的是自己建立的连接。如需查看正在运行的 dsh 的状态，请在其中使用 /mcp。）',
  'usage: secret set NAME, secret list or secret remove NAME':
    '用法：secret set NAME、secret list 或 secret remove NAME',
  'give only the NAME: the value is then asked for, or read from the input':
    '请只给出 NAME：它的值随后会询问，或从输入中读取',
  'set takes KEY=VALUE, or --unset KEY': 'set 需要 KEY=VALUE 或 --unset KEY',
  'run {0}': '运行 {0}',
  'run npm install -g @deepseek-ai/dsh, then {0}': '请运行 npm install -g @deepseek-ai/dsh，然后{0}',
  'dsh is not on PATH, and npx has no copy of it': 'PATH 中没有 dsh，npx 中也没有它的副本',
  'dsh could not install the plugin in the profile {0}: {1}': 'dsh 未能在配置档 {0} 中安装插件：{1}',
  'check that pnpm is installed (npm install -g pnpm) and reaches its registry, then {0}':
    '请确认 pnpm 已安装（npm install -g pnpm）且能访问软件源，然后{0}',
  'The profile {0} keeps its version {1}, which is newer than this command': '配置档 {0} 保留版本 {1}，它比此命令更新',
  'The profile {0} is up to date': '配置档 {0} 已是最新版本',
  '{0} {1} in the profile {2}': '{0} {1}（配置档 {2}）',
  'Upgraded to {0}': '已升级到 {0}',
  'Installed {0}': '已安装 {0}',
  '"{0}" is not the name of a profile': '“{0}”不是配置档的名称',
  'If dsh is running, restart it.': '如果 dsh 正在运行，请重启它。',

  'Fix:': '解决方法：',
  '  type #{0} for: {1}': '  输入 #{0}：{1}',
}
