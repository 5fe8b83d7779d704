// Signing in, the callback page, and the stores of sign-ins and secrets.
export const signIn = {
  'the server refused the credentials ({0})': '服务器拒绝了凭据（{0}）',
  'check what headersHelper prints': '请检查 headersHelper 的输出',
  'put a valid token in {0}': '请在 {0} 中填入有效的令牌',
  'remove auth: none to sign in, or set tokenEnv': '请删除 auth: none 以便登录，或设置 tokenEnv',
  'put a valid token in headers, or set tokenEnv': '请在 headers 中填入有效的令牌，或设置 tokenEnv',
  'headersHelper did not finish': 'headersHelper 未运行完毕',
  'headersHelper ended with {0}, "{1}"': 'headersHelper 已退出（{0}）：“{1}”',
  'run headersHelper in a terminal to see why': '请在终端中运行 headersHelper 以查看原因',
  'make headersHelper print only JSON, such as {"Authorization": "…"}':
    '请让 headersHelper 只输出 JSON，如 {"Authorization": "…"}',
  'headersHelper did not print a JSON object of strings': 'headersHelper 输出的不是值均为字符串的 JSON 对象',

  'Not part of this sign-in': '不属于本次登录',
  'This page belongs to no sign-in that is waiting. Use the latest link that dsh showed you.':
    '此页面不属于任何正在等待的登录。请使用 dsh 最近显示的链接。',
  'point oauth.privateKeyFile at an unencrypted RSA or EC private key':
    '请让 oauth.privateKeyFile 指向未加密的 RSA 或 EC 私钥',
  'the private key cannot sign': '该私钥无法用于签名',
  'registering with the authorization server': '向授权服务器注册',
  'the server {0} shows no sign of OAuth ({1})': '服务器{0}没有支持 OAuth 的迹象（{1}）',
  'wants credentials, but': '要求提供凭据，但',
  'asks for no credentials, and': '不要求凭据，也',
  'set tokenEnv, or headerEnv, to the variable that holds its key; if its key is part of url, put a valid one there':
    '请把 tokenEnv 或 headerEnv 设为存放其密钥的变量；如果密钥是 url 的一部分，请在那里填入有效的密钥',
  'remove auth: oauth, if it is set': '如果设置了 auth: oauth，请将它删除',
  'publish a client metadata document and set oauth.clientMetadataUrl to its https address, or ':
    '发布客户端元数据文档，并把 oauth.clientMetadataUrl 设为它的 https 地址；或',
  'register an app with the provider and set oauth.clientId (and oauth.clientSecretEnv, oauth.callbackPort), ':
    '在授权方注册应用，并设置 oauth.clientId（以及 oauth.clientSecretEnv、oauth.callbackPort）；',
  "or use an API token with tokenEnv, or the vendor's local server":
    '或通过 tokenEnv 使用 API 令牌，或改用厂商的本地服务器',
  '{0} does not let clients register themselves': '{0} 不允许客户端自行注册',
  'registering gave {0}': '注册的结果是 {0}',
  'admits approved clients only': '只接受经过批准的客户端',
  'refused to register this client': '拒绝注册此客户端',
  'check oauth.scopes and oauth.callbackHost; or {0}': '请检查 oauth.scopes 和 oauth.callbackHost；或{0}',
  'oauth.clientId belongs to {0}, but the server now names {1}': 'oauth.clientId 属于 {0}，但服务器现在指定的是 {1}',
  'if you trust the new one, set oauth.issuer to it': '如果你信任新的授权服务器，请把 oauth.issuer 设为它',
  'oauth.clientId was used at {0}, but the token endpoint is now {1}':
    'oauth.clientId 此前用于 {0}，但令牌端点现在是 {1}',
  'if you trust the new address, run {0} and sign in again': '如果你信任新地址，请运行 {0}，然后重新登录',
  'oauth.clientMetadataUrl must be an https URL with a path, and with no fragment, user name or password':
    'oauth.clientMetadataUrl 必须是带路径的 https URL，且不含片段、用户名或密码',
  'set it to an address such as https://example.com/client.json':
    '请把它设为 https://example.com/client.json 这样的地址',

  'the sign-in cannot listen on {0} port {1} ({2})': '登录时无法监听 {0} 的端口 {1}（{2}）',
  'stop the process that uses that port, or change oauth.callbackPort':
    '请结束占用该端口的进程，或修改 oauth.callbackPort',
  'the answer to the sign-in did not come from {0} (iss is missing)': '登录的响应不是来自 {0}（缺少 iss）',
  'the answer to the sign-in did not come from {0} (iss is different)': '登录的响应不是来自 {0}（iss 不符）',
  'the provider refused the code': '授权方拒绝了授权码',
  'the sign-in was refused': '登录被拒绝',
  'You can close this tab and go back to dsh.': '现在可以关闭此标签页，回到 dsh。',
  'Not signed in to {0}': '未能登录 {0}',
  'if the provider does support it, set oauth.assumePkce: true': '如果授权方确实支持，请设置 oauth.assumePkce: true',
  '{0} does not say that it supports PKCE with S256': '{0} 未声明支持 S256 方式的 PKCE',

  'no browser could be opened ({0}); open the link yourself': '无法打开浏览器（{0}），请自行打开链接',
  'asking for a device code': '请求设备码',
  'the device sign-in was refused': '设备码登录被拒绝',
  'it publishes no metadata': '它没有发布元数据',
  'sign in without --device or oauth.grant, and paste the address that the browser ends on':
    '请在登录时不使用 --device 或 oauth.grant，并粘贴浏览器最后停留的地址',
  '{0} does not offer a device sign-in': '{0} 不支持设备码登录',
  'the authorization server refused {0} ({1})': '授权服务器拒绝了{0}（{1}）',
  'the client': '此客户端',
  'check oauth.clientId and oauth.scopes': '请检查 oauth.clientId 和 oauth.scopes',

  'correct the issuer in oauth.identityProvider': '请修改 oauth.identityProvider 中的 issuer',
  'reading {0}': '读取 {0} ',
  'the server says that it is the resource {0}, which is not {1}': '服务器自称是资源 {0}，与 {1} 不符',
  'if you trust it, set oauth.resource to that value': '如果你信任它，请把 oauth.resource 设为该值',
  'the server names "{0}" as its authorization server, which is not a URL': '服务器指定的授权服务器“{0}”不是 URL',
  "tell the server's operator": '请告知服务器的运营方',
  'the authorization server calls itself "{0}", but "{1}" was expected': '授权服务器自称“{0}”，而预期的是“{1}”',
  'correct oauth.issuer or oauth.authServerMetadataUrl': '请修改 oauth.issuer 或 oauth.authServerMetadataUrl',
  "if you trust it, set oauth.issuer to the first of these, or oauth.authServerMetadataUrl to the metadata address in the provider's documentation":
    '如果你信任它，请把 oauth.issuer 设为前者，或把 oauth.authServerMetadataUrl 设为授权方文档中的元数据地址',
  'set oauth.authServerMetadataUrl': '请设置 oauth.authServerMetadataUrl',
  'no metadata was found for {0}': '找不到 {0} 的元数据',

  "check this machine's clock, and that no proxy changes the address or drops the DPoP header; if bearer tokens are allowed, set oauth.dpop: false":
    '请检查本机的时钟，并确认没有代理改动地址或丢弃 DPoP 请求头；如果允许使用 Bearer 令牌，可设置 oauth.dpop: false',
  'the DPoP key of the saved sign-in is damaged': '已保存的登录信息中的 DPoP 密钥已损坏',
  'the identity provider {0}': '身份提供方 {0}',
  '{0} refused the client ({1})': '{0} 拒绝了此客户端（{1}）',
  'check oauth.identityProvider': '请检查 oauth.identityProvider',
  'ask its administrator to switch on cross-app access (ID-JAG) for this client, or remove oauth.grant and oauth.identityProvider':
    '请让它的管理员为此客户端开启跨应用访问（ID-JAG），或删除 oauth.grant 和 oauth.identityProvider',
  '{0} gives no grants for other services ({1})': '{0} 不为其他服务签发授权（{1}）',
  '{0} wants a new sign-in ({1})': '{0} 要求重新登录（{1}）',
  'set oauth.scopes to what it allows, or ': '请把 oauth.scopes 设为它允许的权限，或',
  '{0}ask its administrator to let this account and the client {1} use {2}, whose authorization server is {3}':
    '{0}请它的管理员允许此账号和客户端 {1} 使用 {2}（其授权服务器为 {3}）',
  '{0} does not allow this access ({1})': '{0} 不允许此访问（{1}）',
  "check oauth.clientId, and ask the server's operator whether it trusts {0}":
    '请检查 oauth.clientId，并向服务器的运营方确认它是否信任 {0}',
  "the identity provider's grant": '身份提供方签发的授权',

  '{0} did not answer': '{0} 没有响应',
  'the provider refused the scope offline_access, so sign-ins do not ask for it until a logout; they may end sooner':
    '授权方拒绝了 offline_access 权限，因此在退出登录之前不再请求它；登录可能会更早失效',
  'a sign-in that asked for the scope "{0}" was refused': '一次请求了权限“{0}”的登录被拒绝',
  'the provider refused the usual client authentication, so {0} is used':
    '授权方拒绝了常规的客户端认证方式，因此改用 {0}',
  'the server needs {0} that the sign-in does not have': '服务器需要{0}，而当前登录没有该权限',
  'the scope "{0}"': '权限“{0}”',
  'a scope': '某项权限',
  'add it to oauth.scopes': '请把它添加到 oauth.scopes',
  "ask the identity provider's administrator to allow it for this account": '请让身份提供方的管理员为此账号开通该权限',
  "ask the provider's administrator to allow it for this account and client, then {0}":
    '请让授权方的管理员为此账号和客户端开通该权限，然后{0}',
  '{0}, although a sign-in has asked for it': '{0}，尽管登录时已经请求过',
  'the server was removed': '服务器已被移除',
  'the server refused the DPoP proof ({0})': '服务器拒绝了 DPoP 证明（{0}）',
  'the server takes only DPoP tokens ({0})': '服务器只接受 DPoP 令牌（{0}）',
  'remove oauth.dpop: false': '请删除 oauth.dpop: false',
  'have the provider switch DPoP on for this client, since the server takes no bearer tokens':
    '服务器不接受 Bearer 令牌，请让授权方为此客户端开启 DPoP',
  'check oauth.resource, oauth.scopes and oauth.authorizationParams (some providers need audience)':
    '请检查 oauth.resource、oauth.scopes 和 oauth.authorizationParams（有些授权方需要 audience）',
  '{0}. If it recurs, {1}': '{0}。如果反复出现，{1}',
  'the server refused a fresh token ({0})': '服务器拒绝了刚签发的令牌（{0}）',

  'wait for the authorization server to recover; a saved sign-in is kept':
    '请等待授权服务器恢复；已保存的登录信息会保留',
  '{0} failed: {1}': '{0}失败：{1}',
  'no answer within {0} ms (oauth.requestTimeoutMs)': '{0} 毫秒内没有响应（oauth.requestTimeoutMs）',
  "use an https url, or tell the server's operator": '请使用 https 地址，或告知服务器的运营方',
  'the sign-in would use {0}, but {1}': '登录需要访问 {0}，但{1}',
  'the server has moved from the authorization server {0} to {1}': '服务器的授权服务器已从 {0} 改为 {1}',
  'the authorization server would not renew the token ({0})': '授权服务器拒绝续期令牌（{0}）',
  'oauth.clientSecretEnv or oauth.privateKeyFile': 'oauth.clientSecretEnv 或 oauth.privateKeyFile',
  'check {0}; if that is right, {1}': '请检查 {0}；如果无误，请{1}',
  'if it lasts, {0}': '如果持续出现，请{0}',

  'put a valid key in {0}; to sign in instead, set auth: oauth':
    '请在 {0} 中填入有效的密钥；如需改用登录，请设置 auth: oauth',
  'another sign-in took its place': '另一次登录取代了它',
  'the sign-in was cancelled by a logout': '退出登录的操作取消了本次登录',
  '. If the provider showed an error, make it allow the redirect URI {0}':
    '。如果授权方显示了错误，请让它允许重定向 URI {0}',
  'the sign-in is over': '登录已结束',
  'the sign-in goes on in another process': '登录已转到另一个进程中继续',
  'the provider issues {0} tokens, which are bound to a key that this client did not give it':
    '授权方签发的是 {0} 令牌，它所绑定的密钥不是此客户端提供的',
  "ask the server's operator to allow bearer tokens, or use an API token with tokenEnv":
    '请让服务器的运营方允许 Bearer 令牌，或通过 tokenEnv 使用 API 令牌',
  'the token request': '请求令牌',
  'the reply had no token ({0})': '响应中没有令牌（{0}）',
  'have the provider switch DPoP on for this client, or remove oauth.dpop':
    '请让授权方为此客户端开启 DPoP，或删除 oauth.dpop',
  'oauth.dpop is true, but the provider issued a bearer token': 'oauth.dpop 为 true，但授权方签发的是 Bearer 令牌',
  'set oauth.scopes to what the provider allows': '请把 oauth.scopes 设为授权方允许的权限',
  'set oauth.resource to what the provider expects, or to false':
    '请把 oauth.resource 设为授权方要求的值，或设为 false',
  'check oauth.clientId, and oauth.clientSecretEnv or oauth.privateKeyFile':
    '请检查 oauth.clientId，以及 oauth.clientSecretEnv 或 oauth.privateKeyFile',
  'check oauth.clientId and oauth.grant': '请检查 oauth.clientId 和 oauth.grant',
  'check oauth.grant': '请检查 oauth.grant',
  'if the provider needs another parameter, such as audience, set oauth.authorizationParams':
    '如果授权方还需要其他参数（如 audience），请设置 oauth.authorizationParams',
  'make oauth.callbackHost, oauth.callbackPort and oauth.callbackPath match the registered URI':
    '请让 oauth.callbackHost、oauth.callbackPort 和 oauth.callbackPath 与注册的 URI 一致',
  'check clientId and clientSecretEnv in oauth.identityProvider':
    '请检查 oauth.identityProvider 中的 clientId 和 clientSecretEnv',
  'check oauth.clientId and oauth.privateKeyFile; the provider may also need oauth.keyId, or its token endpoint as oauth.assertionAudience':
    '请检查 oauth.clientId 和 oauth.privateKeyFile；授权方可能还需要 oauth.keyId，或需要把 oauth.assertionAudience 设为它的令牌端点',
  'the authorization server wants a valid DPoP proof ({0})': '授权服务器要求有效的 DPoP 证明（{0}）',

  'not signed in at the identity provider {0} yet': '尚未登录身份提供方 {0}',
  'not signed in yet': '尚未登录',
  'the provider has ended the sign-in ({0})': '授权方已终止此登录（{0}）',
  'the token is no longer valid, and the provider gave no refresh token': '令牌已失效，且授权方没有提供刷新令牌',
  'the saved sign-in belongs to another oauth.issuer, oauth.clientId or oauth.dpop':
    '已保存的登录信息属于另一组 oauth.issuer、oauth.clientId 或 oauth.dpop',
  'it must hold the JWT alone, with no JSON around it; check oauth.assertionFile or oauth.assertionEnv':
    '其中只能有 JWT 本身，不能包在 JSON 中；请检查 oauth.assertionFile 或 oauth.assertionEnv',
  '{0} does not hold a token': '{0} 中没有令牌',
  'have the job write its token there, or correct oauth.assertionFile; a relative path starts at the dsh home':
    '请让作业把令牌写入该文件，或修改 oauth.assertionFile；相对路径从 dsh 主目录算起',
  '{0}, named in oauth.assertionFile, cannot be read': '无法读取 oauth.assertionFile 指定的 {0}',
  '{0}, named in oauth.assertionFile, is empty': 'oauth.assertionFile 指定的 {0} 是空文件',
  'the token in {0} was not sent: its audience is {1}, but the server names the authorization server {2}':
    '{0} 中的令牌未发送：它的受众是 {1}，而服务器指定的授权服务器是 {2}',
  'have the platform issue it for the audience {0}; or, if you trust that server with it, set oauth.issuer to that address':
    '请让平台为受众 {0} 签发令牌；如果你愿意把令牌交给该服务器，也可以把 oauth.issuer 设为该地址',
  'that token has expired: have the job put a new one in {0}': '该令牌已过期：请让作业在 {0} 中放入新令牌',
  "check that the authorization server trusts that token's issuer, subject and audience, and whether it takes a token only once":
    '请确认授权服务器信任该令牌的签发方、主体和受众，并确认它是否要求每个令牌只用一次',
  'the token in {0}': ' {0} 中的令牌',

  ' and confirm the code {0}': ' 并确认验证码 {0}',
  'open {0}{1}{2} or ': '请{2}打开 {0}{1} ，或',
  ' before this run ends,': '在本次运行结束前',
  '{0} needs a sign-in: {1}run: {2}': '{0} 需要登录：{1}运行：{2}',
  'the sign-in was cancelled by the user': '登录已被取消',
  'the sign-in timed out: it was not finished within {0} ms (oauth.authorizationTimeoutMs)':
    '登录超时：未在 {0} 毫秒内完成（oauth.authorizationTimeoutMs）',
  'the server has printed a sign-in link of its own, which the user must open':
    '服务器输出了自己的登录链接，需要你打开它',
  'repair or restore the file, or update this plugin': '请修复或恢复该文件，或升级本插件',
  '{0}; for SSH and cron, set oauth.store: file and start dsh once where the keyring works':
    '{0}；如需通过 SSH 或 cron 使用，请设置 oauth.store: file，并在密钥环可用的环境中启动一次 dsh',
  'the sign-in to {0} was saved unencrypted, in {1}, because {2}. ': '{0} 的登录信息未经加密，保存在{1}中。原因：{2}。',
  'To encrypt it once the keyring works, set oauth.store: keyring': '密钥环可用后，设置 oauth.store: keyring 即可加密',
  'the renewed sign-in to {0} is not saved, and is lost if this process ends first: {1}. Fix: {2}':
    '{0} 续期后的登录信息尚未保存，如果此进程先结束就会丢失：{1}。解决方法：{2}',
  'the renewed sign-in to {0} could not be saved. If it is refused next time, run {1}':
    '{0} 续期后的登录信息未能保存。如果下次被拒绝，请运行 {1}',
  'the sign-in saved in {0} cannot be read': '无法读取保存在 {0} 中的登录信息',
  '{0}. Or sign in again, which keeps a copy of the file: {1}': '{0}。也可以重新登录，原文件会保留一份副本：{1}',
  'a sign-in cannot be saved in {0}': '无法把登录信息保存到 {0}',
  'make that folder writable, or set oauth.storePath': '请确保该文件夹可以写入，或设置 oauth.storePath',

  'it has format {0}, from a newer version of this plugin': '它的格式版本是 {0}，来自本插件的更新版本',
  'it is damaged': '它已损坏',
  'it is damaged, or was encrypted under another key': '它已损坏，或是用另一个密钥加密的',
  '{0} ended with {1}': '{0} 已退出（{1}）',
  'the OS keyring cannot be used without Node on the PATH ({0})': 'PATH 中没有 Node，无法使用系统密钥环（{0}）',
  'the OS keyring is switched off by DSH_MCP_KEYRING': '系统密钥环已被 DSH_MCP_KEYRING 关闭',
  'the OS keyring did not answer': '系统密钥环没有响应',
  'the OS keyring is locked or absent ({0})': '系统密钥环已锁定或不存在（{0}）',

  'its key is not in the OS keyring': '系统密钥环中没有它的加密密钥',
  'the OS keyring did not keep the key': '系统密钥环未能保存加密密钥',
  'oauth.store is file': 'oauth.store 为 file',
  'oauth.store is keyring, but {0}': 'oauth.store 为 keyring，但{0}',
  '{0}, or set oauth.store: file': '{0}，或设置 oauth.store: file',
  'repair or restore it: nothing is written to it until then. To give up its secrets, move it away, and store each again':
    '请修复或恢复该文件，在此之前不会向它写入任何内容。如果要放弃其中的密钥，请把它移走，再逐个重新保存',
  'the secret {0} is not in {1}': '{1} 中没有密钥 {0}',
  'for SSH and cron, run {0} where the keyring works': '如需通过 SSH 或 cron 使用，请在密钥环可用的环境中运行 {0}',
  'the secret {0} in {1} cannot be read: {2}': '无法读取 {1} 中的密钥 {0}：{2}',
  '{0}, or {1}; {2}': '{0}，或{1}；{2}',
  'encrypted under a key in the OS keyring': '已用系统密钥环中的密钥加密',
  'unencrypted, in {0}, because {1}': '未经加密，保存在{0}中。原因：{1}',

  'another process is still renewing this sign-in': '另一个进程仍在为此登录续期',
  'wait, or end a dsh process that is suspended': '请稍候，或结束已挂起的 dsh 进程',
}
