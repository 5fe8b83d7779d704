// Faults of the network, a transport or a call.
export const connection = {
  'the call did not finish': '调用未完成',
  'the server sent neither an answer nor progress': '服务器既没有响应，也没有报告进度',
  'The outcome is unknown: the call may have run, so check before repeating it':
    '结果未知：该调用可能已经运行，请先确认再重试',
  "the server's earlier calls did not end": '服务器此前的调用尚未结束',
  'the tool ran, but its result has more than {0} content blocks': '工具已运行，但结果中的内容块超过 {0} 个',
  'ask for less at a time': '请减少每次请求的内容',
  'the server no longer reports on its task: {0}': '服务器不再报告任务的状态：{0}',
  'the task did not finish': '任务未完成',

  '{0} cannot be reached through the proxy {1}//{2} ({3})': '无法通过代理 {1}//{2} 访问 {0}（{3}）',
  'check that the proxy runs and that {0} is right, or set proxy: false to connect directly':
    '请确认代理正在运行且 {0} 正确，或设置 proxy: false 以直接连接',
  'if the server asks for a client certificate, set tls.certFile and tls.keyFile':
    '如果服务器要求客户端证书，请设置 tls.certFile 和 tls.keyFile',
  'check the scheme, host and port in url': '请检查 url 中的协议、主机和端口',
  "if the server uses a private CA, set tls.caFile, or set NODE_USE_SYSTEM_CA=1 to trust the certificates of this computer; otherwise check its certificate and this computer's clock":
    '如果服务器使用私有 CA，请设置 tls.caFile，或设置 NODE_USE_SYSTEM_CA=1 以信任本机的证书；否则请检查服务器的证书和本机的时钟',
  'TLS with {0} failed ({1})': '与 {0} 建立 TLS 连接失败（{1}）',
  'TLS with {0} or with the proxy {1} failed ({2})': '与 {0} 或代理 {1} 建立 TLS 连接失败（{2}）',
  'if the proxy takes plain HTTP, write http:// in {0}. Otherwise, {1}':
    '如果代理使用普通 HTTP，请在 {0} 中写 http://。否则，{1}',
  '{0}; if this computer uses a proxy, set HTTPS_PROXY, or proxy': '{0}；如果本机使用代理，请设置 HTTPS_PROXY 或 proxy',
  'no connection to {0} can be opened': '无法建立到 {0} 的连接',
  'check the network and the host in url, or raise connectTimeoutMs':
    '请检查网络和 url 中的主机，或调高 connectTimeoutMs',
  '{0} did not accept a connection in time': '{0} 未能及时接受连接',
  '{0} does not resolve ({1})': '无法解析 {0}（{1}）',
  'check the host in url, and the network': '请检查 url 中的主机和网络',
  'start the server, or check the host and port in url': '请启动服务器，或检查 url 中的主机和端口',
  '{0} does not accept connections ({1})': '{0} 拒绝连接（{1}）',
  '{0} does not speak HTTP': '{0} 使用的不是 HTTP',
  'the connection to {0} broke ({1})': '与 {0} 的连接已断开（{1}）',
  'check that url is the MCP endpoint (it often ends in /mcp), and that no firewall or login page answers in its place':
    '请确认 url 是 MCP 端点（通常以 /mcp 结尾），且响应不是来自防火墙或登录页面',
  'HTTP {0}{1}{2}': 'HTTP {0}{1}{2}',
  ' with an HTML page': '，内容为 HTML 页面',
  'the server answered {0}': '服务器返回了 {0}',
  'wait, or make fewer calls': '请稍候，或减少调用次数',
  'check that this account or token, from this network, may use the server':
    '请确认此账号或令牌可以从当前网络使用该服务器',
  'wait for the server to recover, or look at its log': '请等待服务器恢复，或查看它的日志',
  'check url, headers and transport': '请检查 url、headers 和 transport',

  'check that tls.keyFile is the unencrypted key of tls.certFile':
    '请确认 tls.keyFile 是 tls.certFile 对应的未加密私钥',
  'the TLS files cannot be used ({0})': '无法使用 TLS 文件（{0}）',
  '{0} redirects (HTTP {1}) to {2}, which is not followed': '{0} 重定向（HTTP {1}）到了 {2}，本插件不会跟随此重定向',
  'if you trust the new address, put it in url': '如果你信任新地址，请把它填入 url',
  "the MCP SDK dropped the server's result, so it is not the version that this plugin was built for":
    'MCP SDK 丢弃了服务器的结果，说明它不是本插件所需的版本',
  'install the plugin again, and remove any override of @modelcontextprotocol/client':
    '请重新安装插件，并移除对 @modelcontextprotocol/client 的版本覆盖',
  'the server did not finish its handshake': '服务器未完成握手',
  '; an older server may need protocolVersion: legacy': '；较旧的服务器可能需要 protocolVersion: legacy',

  ' (this output is not UTF-8)': '（此输出不是 UTF-8 编码）',
  'the server no longer knows the session ({0})': '服务器已不再识别此会话（{0}）',
  "the server refused the call's headers: {0}": '服务器拒绝了此调用的请求头：{0}',
  'check that no proxy or gateway drops or alters the Mcp-* headers, or set protocolVersion: legacy':
    '请确认没有代理或网关丢弃或改动 Mcp-* 请求头，或设置 protocolVersion: legacy',
  'a form cannot hold its field "{0}"': '表单不支持它的字段“{0}”',
  'it is larger than {0} characters': '它超过了 {0} 个字符',
  'its mode "{0}" is unknown': '它的模式“{0}”无法识别',
  'it does not speak {0}: {1}': '它不支持 {0}：{1}',

  'add the argument that makes it serve stdio (often stdio, --stdio or --transport stdio) to args':
    '在 args 中添加让它使用 stdio 的参数（通常是 stdio、--stdio 或 --transport stdio）',
  'run the command once in a terminal': '在终端中运行一次该命令',
  ' (it names {0})': '（它给出的地址是 {0}）',
  'it seems to serve HTTP. Either {0}, or start it yourself and replace command with url{1}':
    '它似乎提供的是 HTTP 服务。请{0}；或自行启动它，并把 command 换成 url{1}',
  'add -i after run in args, so that the container gets its input': '请在 args 的 run 之后添加 -i，让容器能够收到输入',
  '{0} is set, but a server gets such a variable only by name: add env: { {1}: "${{2}}" }':
    '{0} 已设置，但这类变量必须明确指定才会传给服务器：请添加 env: { {1}: "${{2}}" }',
  'it seems to need the variable {0}: give it in env': '它似乎需要变量 {0}：请在 env 中提供',
  'something killed it, as the system does when memory runs out: check how much it needs':
    '它被强制结束了，系统在内存不足时会这样做：请检查它需要多少内存',
  'a port that it needs is in use, perhaps by another copy of it. End that one, or replace command with its url, or {0}':
    '它需要的端口已被占用，占用者可能是它的另一个实例。请结束该实例，或把 command 换成该实例的 url，或{0}',
  'something that it needs is not installed, or has the wrong version: install that, or correct its name or path in args':
    '它依赖的组件未安装或版本不对：请安装该组件，或修改 args 中的名称或路径',
  'it had been answering, so its settings are probably right: look for the reason in its log':
    '它此前能正常响应，配置应该没有问题：请在它的日志中查找原因',
  'it asks for a sign-in, but does not wait for one: {0}, and sign in there':
    '它要求登录，却不等待登录完成：请{0}，并在那里登录',
  'it does not accept its arguments: {0} to read its usage, and correct args':
    '它不接受这些参数：请{0}以查看用法，然后修改 args',
  'run the command in a terminal to see why, and check its args and env':
    '请在终端中运行该命令以查看原因，并检查 args 和 env',
  'it ended with no error and no answer, so this command may not start a server: {0}, or a subcommand such as serve':
    '它没有报错也没有响应就退出了，该命令可能不会启动服务器：请{0}，或添加 serve 之类的子命令',
  "its answers are not one line of JSON each on stdout, as MCP requires: update it, or tell the server's author":
    '它没有按 MCP 的要求在 stdout 上每行输出一条 JSON：请升级它，或告知服务器的作者',
  'it waits for an answer from a terminal: {0}, or add an argument such as -y to args':
    '它在等待终端中的回答：请{0}，或在 args 中添加 -y 之类的参数',
  'it is still being installed: wait, or {0}, or raise connectTimeoutMs':
    '它仍在安装：请稍候，或{0}，或调高 connectTimeoutMs',
  'it does not seem to read its input. If it is slow to start, raise connectTimeoutMs; if not, {0}':
    '它似乎没有读取输入。如果它启动较慢，请调高 connectTimeoutMs；否则请{0}',

  'the server sent a message that is not valid JSON: {0}': '服务器发送的消息不是有效的 JSON：{0}',
  'update the server, or report this to its author (JSON has no NaN or Infinity, for example)':
    '请升级服务器，或向它的作者反馈（例如，JSON 中不能有 NaN 或 Infinity）',
  'the server sent a message that is not UTF-8: {0}': '服务器发送的消息不是 UTF-8 编码：{0}',
  'make the server write UTF-8, as MCP requires (for Java, start it with -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8)':
    '请按 MCP 的要求让服务器输出 UTF-8（Java 程序可在启动时加上 -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8）',
  'JSON values': '个 JSON 值',
  'the MCP SDK did not use the negotiated revision': 'MCP SDK 没有使用协商好的协议版本',
  'the server did not answer server/discover': '服务器未响应 server/discover',
  "the server refused the request's headers: {0}": '服务器拒绝了请求头：{0}',
  'check that no proxy or gateway drops or changes the headers MCP-Protocol-Version, Mcp-Method and Mcp-Name':
    '请确认没有代理或网关丢弃或改动 MCP-Protocol-Version、Mcp-Method 和 Mcp-Name 请求头',
  'the server supports only these protocol revisions: {0}': '服务器只支持以下协议版本：{0}',
  'set protocolVersion: {0}': '请设置 protocolVersion: {0}',
  'update this plugin or the server, so that they share a revision': '请升级本插件或服务器，使两者支持同一个协议版本',

  "the server's question cannot be shown: {0}": '无法显示服务器的提问：{0}',
  'update the server, or report this to its author': '请升级服务器，或向它的作者反馈',
  'the server keeps asking for input that was not given': '服务器反复索要未提供的输入',
  'call the tool where the user can answer its question, or do without it':
    '请在能够回答提问的地方调用该工具，或不使用它',
  'it has more than {0} parts': '它包含的部分超过 {0} 个',
  'the stream is being opened again': '正在重新打开事件流',
  'the connection was closed': '连接已关闭',
  'the reply to {0} has neither a result object nor an error': '对 {0} 的响应中既没有结果对象，也没有错误',

  "set the server's public address (its base URL or root path) so that it includes any proxy's host and prefix":
    '请设置服务器的对外地址（基础 URL 或根路径），使其包含代理的主机和路径前缀',
  'the server names another origin for messages: {0}': '服务器指定了另一个源来接收消息：{0}',
  'one that is not a URL': '一个不是 URL 的地址',
  'the event stream names {0} for messages, but there {1}': '事件流指定由 {0} 接收消息，但在该地址，{1}',
  'the server sent {0}, not an event stream': '服务器发送的是 {0}，而不是事件流',
  'the server closed its event stream': '服务器关闭了事件流',
  ' ; if that is not the reason: ': ' ；如果不是这个原因：',
  'the server closed its {0}{1}': '服务器关闭了它的 {0}{1}',

  'no content type': '没有内容类型',
  'the answer to {0} is not MCP: {1}': '对 {0} 的响应不是 MCP：{1}',
  'the server offers no event stream': '服务器不提供事件流',
  'the stream ended': '事件流已结束',
  'no answer came: {0}': '没有收到响应：{0}',
  'set transport: sse, or check that url is the MCP endpoint': '请设置 transport: sse，或确认 url 是 MCP 端点',
  'the server answered {0} with a stream of the older SSE transport': '服务器用旧版 SSE 传输方式的事件流响应了 {0}',
  "the server's task {0}": '服务器的任务{0}',
  'it is not an elicitation': '它不是向用户的提问（elicitation）',
  'has no taskId': '没有 taskId',
  'was completed without a result': '已完成，但没有结果',
  'has the unknown status "{0}"': '处于未知状态“{0}”',

  'it is started without the version probe (server/discover), which made it exit or hang':
    '启动时不再探测版本（server/discover），因为探测曾使它退出或无响应',
  'it is offered only the plainest client capabilities, because it refused the others':
    '只向它声明最基本的客户端能力，因为它拒绝了其他能力',
  'it is asked for a revision before 2026-07-28, because one of its tools needs that':
    '使用 2026-07-28 之前的协议版本，因为它的某个工具需要',
  'it gets one call at a time, because it lost calls that were sent side by side':
    '每次只向它发送一个调用，因为它曾丢失同时发送的调用',
  'it takes one conversation at a time, because its questions do not say which call they are for':
    '每次只为一个对话服务，因为它的提问没有说明属于哪次调用',
}
