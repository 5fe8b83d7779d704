// The sandbox of a local server.
export const sandbox = {
  'The user can allow that with: {0}': '如需允许，可运行：{0}',
  'its sandbox blocked {0}, as sandbox.network.deniedDomains says': '沙箱按照 sandbox.network.deniedDomains 拦截了 {0}',
  'its sandbox blocked {0}. {1}': '沙箱拦截了 {0}。{1}',
  '{0} in sandbox.filesystem.allowWrite does not exist: make it, and reconnect the server':
    'sandbox.filesystem.allowWrite 中的 {0} 不存在：请创建它，然后重新连接服务器',
  '{0} is a link, so its sandbox refuses all writes in that folder. {1}':
    '{0} 是链接，因此沙箱禁止写入它所在的文件夹。{1}',
  'its sandbox refuses writes outside its own folders, and to files that run later. {0}':
    '沙箱禁止写入它的文件夹之外的位置，以及之后会被运行的文件。{0}',
  'its sandbox hides {0}. {1}': '沙箱隐藏了 {0}。{1}',
  'its sandbox refuses a connection that does not use HTTPS_PROXY. {0}': '沙箱禁止不经过 HTTPS_PROXY 的连接。{0}',
  'its sandbox refuses Unix sockets, and no setting allows them': '沙箱禁止使用 Unix 套接字，且无法通过配置允许',
  'its sandbox hides the logins in ~/.npmrc. {0}': '沙箱隐藏了 ~/.npmrc 中的登录信息。{0}',

  'it would run in {0}, which its sandbox hides': '它将在 {0} 中运行，而沙箱隐藏了该文件夹',
  'set cwd to another folder': '请把 cwd 设为其他文件夹',
  '{0} runs in a sandbox, with its own package cache in {1}. It does not see data that it kept inside its package without the sandbox, which stays in the shared cache, such as ~/.npm/_npx':
    '{0} 在沙箱中运行，使用 {1} 中独立的软件包缓存。它看不到启用沙箱之前保存在软件包内的数据，那些数据仍在共享缓存（如 ~/.npm/_npx）中',
  '{0} has no sandbox now. It does not see data that it kept inside its package while it had one, which stays in {1}':
    '{0} 现在不使用沙箱。它看不到使用沙箱期间保存在软件包内的数据，那些数据仍在 {1} 中',
  'only Linux and macOS have one': '只有 Linux 和 macOS 支持沙箱',
  'on Windows, run dsh in WSL 2': '在 Windows 上，请在 WSL 2 中运行 dsh',
  'its sandbox cannot be made': '无法创建沙箱',
  'check that the dsh home and /tmp can be written': '请确认 dsh 主目录和 /tmp 可以写入',
  'the server made {0}, from which git would take other hooks, so it was stopped and the file removed':
    '服务器创建了 {0}，git 会因此改用别处的钩子，所以已停止该服务器并删除了这个文件',
  'switch this server off, unless you trust it': '除非你信任这个服务器，否则请停用它',
  '{0} was made or replaced, so the server was stopped until its sandbox protects that':
    '{0} 被创建或替换，因此服务器已停止，待沙箱保护该路径后再运行',
  'try again: it starts again by itself': '请重试，它会自动重新启动',

  'or run the server without a sandbox: set sandbox to false': '或把 sandbox 设为 false，不使用沙箱运行服务器',
  'it was not started, because its sandbox cannot be made: {0}': '无法创建沙箱，因此服务器未启动：{0}',
  'allow user namespaces. On Ubuntu 24.04 and later: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0. A container must allow them too':
    '请启用用户命名空间。在 Ubuntu 24.04 及更高版本上运行：sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0。如果在容器中，容器也必须允许',
  'check the paths in sandbox.filesystem': '请检查 sandbox.filesystem 中的路径',
  '{0} is not installed': '未安装 {0}',
  'install it, as with: sudo apt install {0}': '请安装它，例如：sudo apt install {0}',
  'it needs {0}, which the server can write': '它需要 {0}，而服务器可以改写该文件',
  'remove that file, or take its folder off PATH': '请删除该文件，或把它所在的文件夹从 PATH 中去掉',
  'it has no filter for {0}': '没有适用于 {0} 的过滤器',
  'use an x64 or arm64 machine': '请使用 x64 或 arm64 机器',
  'it has too many rules': '规则过多',
  'run it in a smaller folder': '请在较小的文件夹中运行它',
}
