// A server on the SDK's own skills extension, whose files a test can change or tamper with.
import { memorySkillFiles, SkillCatalog } from '@modelcontextprotocol/server/ext/skills'
import { startSdkServer } from './sdk-server.js'

export const skillText = (name, body, more = '') =>
  `---\nname: ${name}\ndescription: About ${name}.\n${more}---\n${body}`

export async function startSkillsServer(t, files) {
  const seen = []
  const server = await startSdkServer(t, { guard: req => void seen.push(req.headers['mcp-method']) })
  const setFiles = async next => {
    server.state.extensions = [await SkillCatalog.load(memorySkillFiles(next))]
  }
  await setFiles(files)
  return { ...server, setFiles, reads: () => seen.filter(method => method === 'resources/read').length }
}
