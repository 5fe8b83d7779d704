// Adding, changing and removing servers.
export const edits = {
  'that would change another server of {0}': '这会改动 {0} 中的另一个服务器',
  'choose another name, and keep all servers under mcpServers': '请换一个名称，并把所有服务器都放在 mcpServers 下',
  'note: this backup still holds a secret that was written in the file: {0}':
    '提示：此备份中仍有曾写在文件里的密钥：{0}',
  '{0} is a !!js expression': '{0} 是 !!js 表达式',
  'change it by hand, or set the whole list': '请手动修改，或设置整个列表',
  'args would be added to that command line. Set command to the program alone, and set args':
    'args 会被追加到该命令行之后。请把 command 只设为程序，再设置 args',
  '(not set)': '（未设置）',
  'note: the tools that you had allowed are not allowed with these settings. To allow them again: allow {0}':
    '提示：配置更改后，之前允许的工具不再被允许。要重新允许，请运行：allow {0}',
  "note: the server's settings are the same as before. Check the key's spelling, and where it is set":
    '提示：服务器的配置没有变化。请检查配置项的拼写，以及它是在哪里设置的',
  '{0} of {1}': '{1} 的 {0}',
  'to give a server another name, use rename {0} NEW': '如需修改服务器的名称，请使用 rename {0} NEW',

  'Added {0}': '已添加 {0}',
  'Would add {0}': '将添加 {0}',
  'Removed {0}': '已移除 {0}',
  'Would remove {0}': '将移除 {0}',
  'Moved {0}': '已迁移 {0}',
  'Would move {0}': '将迁移 {0}',
  'Changed {0}': '已修改 {0}',
  'Would change {0}': '将修改 {0}',
  'Renamed {0}': '已重命名 {0}',
  'Would rename {0}': '将重命名 {0}',
  'Enabled {0}': '已开启 {0}',
  'Would enable {0}': '将开启 {0}',
  'Disabled {0}': '已关闭 {0}',
  'Would disable {0}': '将关闭 {0}',
  'file: {0}': '文件：{0}',
  'backup: {0}': '备份：{0}',
  'Dry run, nothing written. {0}': '试运行，未写入任何内容。{0}',

  'note: {0} has a server of this name too, which was not changed': '提示：{0} 中也有同名的服务器，它未被修改',
  'note: the profile {0} has its own server of this name. To change that one, add --dsh-profile {1}':
    '提示：配置档 {0} 有自己的同名服务器。如需修改它，请加上 --dsh-profile {1}',
  '{0} is a row that is in no patch file of the profile {1}, as one from --patch or from a preset is':
    '{0} 的配置行不在配置档 {1} 的任何补丁文件中，它可能来自 --patch 或预设',
  'change it in the file that has it': '请在它所在的文件中修改',
  "{0} is not in this folder's {1}": '此文件夹的 {1} 中没有 {0}',
  'leave out --scope project': '请去掉 --scope project',
  'to change it for everyone who gets that file, add --scope project. To stop it only for you, use untrust --server {0}':
    '如需为所有使用该文件的人修改，请加上 --scope project。如果只想自己停用，请使用 untrust --server {0}',
  "{0} is in this folder's {1}": '{0} 位于此文件夹的 {1} 中',

  'Took back the permissions for {0}': '已撤销 {0}的许可',
  "note: the server's data is kept in {0}": '提示：服务器的数据仍保留在 {0} 中',
  'Its sign-in is kept, since it is also that of {0}': '它的登录信息也被 {0} 使用，因此会保留',
  'Its sign-in, if it has one, is kept. To sign out too, run: {0}':
    '它的登录信息（如果有）会保留。如需一并退出登录，请运行：{0}',
  '{0} from {1}': '{0}（来自 {1}）',
  'note: the profile {0} still has rows. Before you uninstall, remove them too: {1}':
    '提示：配置档 {0} 中仍有配置行。卸载之前请一并移除：{1}',
  'remove by hand, before you uninstall: the row at {0}': '卸载之前请手动删除此配置行：{0}',
  '"{0}" is not a name: use 1 to 32 of A-Z, a-z, 0-9, _ and -':
    '“{0}”不是有效的名称：请使用 1 到 32 个字符，只能是 A-Z、a-z、0-9、_ 和 -',
  'rename it there, and approve it': '请在那里重命名，然后批准它',
  '{0} was {1}, so rename it by hand.': '{0}：{1}，因此请手动重命名。',
  'Its tools are now called mcp__{0}__…, so change any preset, hook or script that names them.':
    '它的工具现在名为 mcp__{0}__…，请相应修改引用了这些工具的预设、钩子和脚本。',

  '{0} has a command for a shell to fill in, and no shell will. Write its result, or ${NAME}':
    '{0} 中含有需要 shell 执行的命令，但不会有 shell 来执行。请直接填写结果，或使用 ${NAME}',
  '{0} has {1}, which no shell has filled in, and which is not set here. ':
    '{0} 中的 {1} 未经 shell 替换，在这里也没有设置。',
  'For a variable, write ${{0}}. For that very text, store it with secret set NAME, and write ${secret:NAME}':
    '如果它是变量，请写成 ${{0}}。如果它就是这段文本，请用 secret set NAME 保存，再写成 ${secret:NAME}',
  'note: other users can see a secret in args in the process list': '提示：其他用户可以在进程列表中看到 args 中的密钥',
  "that line adds a server to a client. Give only the server's own command, from its end":
    '这行命令用于向客户端添加服务器。请只填写它末尾的服务器自己的命令',
  '{0} holds a URL, so give it with --url': '{0} 中是 URL，请通过 --url 提供',
  'the command starts with a dash. If that is an option, type its dash again, before any "--"':
    '命令以短横线开头。如果它是选项，请重新输入短横线，并放在“--”之前',
  'to add a server from JSON, use add-json': '如需通过 JSON 添加服务器，请使用 add-json',
  'set a variable with -e NAME=value, before the command': '请在命令之前用 -e NAME=value 设置变量',
  'give the command and its arguments separately, without quotes around the whole command line':
    '请把命令和参数分开填写，不要给整行命令加引号',
  'there is no such program: check its path, or {0}': '找不到该程序：请检查它的路径，或{0}',
  '--transport is one of stdio, http and sse': '--transport 只能是 stdio、http 或 sse',
  'add takes a NAME, and then either a URL or a command': 'add 需要一个 NAME，后面跟 URL 或命令',
  '--transport stdio takes a command, not a URL': '--transport stdio 需要命令，而不是 URL',
  'a URL takes no arguments; set keys with --set key=value': 'URL 后面不能带参数；请用 --set key=value 设置配置项',
  'write a header as -H "Name: value"': '请求头应写成 -H "Name: value"',
  'the header {0} has no token, as when the shell fills in a variable that is not set':
    '请求头 {0} 中没有令牌，可能是 shell 替换了未设置的变量',
  '--client-secret reads the variable MCP_CLIENT_SECRET, which is not set':
    '--client-secret 需要读取变量 MCP_CLIENT_SECRET，但它未设置',
  'the server will start in {0}, where "{1}" is another path. Run this command in that folder':
    '服务器将在 {0} 中启动，“{1}”在那里是另一个路径。请在该文件夹中运行此命令',
  'add takes one server; to put several in one row, edit the patch file':
    'add 每次只能添加一个服务器；如需在一个配置行中放入多个，请编辑补丁文件',
  'this line gives {0} already, so --set {1} would be a second value': '这行命令已经给出了 {0}，--set {1} 会重复设置',
  '-e is for a local server; give a hosted one a header, with -H':
    '-e 只适用于本地服务器；远程服务器请用 -H 设置请求头',
  '--sandbox is for a local server': '--sandbox 只适用于本地服务器',
  '-H is for a hosted server; give a local one a variable, with -e':
    '-H 只适用于远程服务器；本地服务器请用 -e 设置变量',

  'the value of {0} cannot be read: a bracket, a quote or a comma is missing. Put quotes around all of it, as in "args=[a, b]"':
    '无法解析 {0} 的值：缺少括号、引号或逗号。请给整个参数加上引号，如 "args=[a, b]"',
  'a name is missing after "{0}"': '“{0}”后面缺少名称',
  '{0} has no value, as when the shell fills in a variable that is not set':
    '{0} 没有值，可能是 shell 替换了未设置的变量',
  '{0} is given twice; write one list, as in "args=[a, b]"': '{0} 出现了两次；请写成一个列表，如 "args=[a, b]"',
  'only set takes += and -=; here, write KEY=VALUE': '只有 set 支持 += 和 -=；这里请写 KEY=VALUE',
  '{0} is not UTF-8': '{0} 不是 UTF-8 编码',
  'save it as UTF-8; it was not changed': '请以 UTF-8 编码保存它；文件未被修改',
  '{0} was changed by another program, so this edit was not saved': '{0} 已被其他程序修改，因此本次修改未保存',
  'run the command again': '请重新运行该命令',

  'waiting for another command, which is changing the servers': '另一条命令正在修改服务器，正在等待',
  "this folder's {0}": '此文件夹的 {0}',
  'It is approved for you in this folder. Everyone else who gets the file is asked.':
    '已在此文件夹中为你批准它。其他拿到该文件的人仍会被询问。',
  'They are approved for you in this folder. Everyone else who gets the file is asked.':
    '已在此文件夹中为你批准它们。其他拿到该文件的人仍会被询问。',
  '{0} in {1} is not a map': '{1} 中的 {0} 不是映射',
  '{0} is not a server of this project alone': '{0} 不是本项目专用的服务器',
  'to change it in every workspace that has it, leave out --scope local':
    '如需在所有使用它的工作区中更改，请去掉 --scope local',
  'the settings of {0} are not a map of keys': '{0} 的配置不是键值映射',
  'correct them by hand in {0}, or remove the server': '请在 {0} 中手动更正，或移除该服务器',
  'add the server by hand': '请手动添加该服务器',
  'choose another name, or remove or migrate that one': '请换一个名称，或先移除或迁移那个服务器',
  'change it by hand at {0}': '请手动修改：{0}',
  'this server comes with another plugin': '此服务器随另一个插件提供',
  'change it by hand in {0}': '请在 {0} 中手动修改',
  'the profile {0}': '配置档 {0}',
  '{0} comes from a configFile, which decides on its command or url':
    '{0} 来自 configFile，它的 command 或 url 由该文件决定',
  'change it in that file': '请在该文件中修改',
  'the profile {0} does not have {1}, so dsh could not load its rows':
    '配置档 {0} 未安装 {1}，dsh 将无法加载它的配置行',
  'run dsh-mcp setup {0} first': '请先运行 dsh-mcp setup {0}',
  'remove it from that file, or run {0}': '请从该文件中删除它，或运行 {0}',
  'remove it by hand at {0}': '请手动删除：{0}',
  "{0} is set outside this profile's own file": '{0} 不是在此配置档自己的文件中设置的',
  'the servers of this row are an alias or an expression': '此配置行的服务器是别名或表达式',
  'import it, and rename the copy': '请先导入它，再重命名副本',
  '{0} comes from the configFile of the row at {1}': '{0} 来自配置行（{1}）的 configFile',
  'the settings of {0} are an alias, an anchor or an expression': '{0} 的配置是别名、锚点或表达式',
  'the row of {0} is an alias or an expression': '{0} 的配置行是别名或表达式',
  'the row of {0} is switched off as a whole': '{0} 所在的配置行已整体关闭',

  '{0} has a secret, which cannot be kept out of the file while expandTemplates is false':
    '{0} 含有密钥，而 expandTemplates 为 false 时无法把它存放在文件之外',
  'remove expandTemplates, or name the secret with tokenEnv or headerEnv':
    '请删除 expandTemplates，或通过 tokenEnv 或 headerEnv 引用该密钥',
  'note: {0} could not be deleted: {1}': '提示：未能删除 {0}：{1}',
  'Stored {0} outside the file: {1}': '已把 {0} 保存在配置文件之外：{1}',
  'unknown setting "{0}"': '未知的配置项“{0}”',
  'see docs/configuration.md for the keys': '可用的配置项见 docs/configuration.md',
  'those items, one after the other': '连续排列的这些项',
  'that item': '该项',
  'args does not have {0}': 'args 中没有{0}',
  'see the list with get': '可用 get 查看该列表',
  'args has {0} {1} times': '{0}在 args 中出现了 {1} 次',
  'give the item beside it too, or all args': '请同时给出与它相邻的项，或给出全部 args',
  '{0} does not have {1}': '{0} 中没有{1}',
  'item {0} of those given': '所给的第 {0} 项',

  'write ${NAME} in its place and set that variable, or leave out --scope project. If it is no secret, write it into the file by hand':
    '请把它换成 ${NAME} 并设置该变量，或去掉 --scope project。如果它不是密钥，请手动写入该文件',
  '{0} may hold a secret, and {1} is meant to be shared': '{0} 可能含有密钥，而 {1} 是用来共享的',
  'note: Claude Code does not know {0}, so that holds only in dsh':
    '提示：Claude Code 不支持 {0}，因此它只在 dsh 中生效',
}
