// The main job, with no account and no API key.
import { mainJob } from '../tests/support/main-job.js'
import { lifetime } from '../tests/support/util.js'

console.log('dsh, the plugin, the authorization server and the MCP servers are real, and all on loopback.')
console.log("The model and the user's consent are scripted.")
const demo = lifetime()
try {
  const tell = (heading, text) => console.log(`\n▸ ${heading}${text ? `:\n${text.replace(/^/gm, '    ')}` : ''}`)
  const { first, second, oidc } = await mainJob(demo, undefined, tell)
  const worked = first.code === 0 && second.results[0] === 'echo:through OAuth' && oidc.consents === 1
  console.log(
    worked ? '\nThe restart needed no second consent.' : `\nThe demo failed.\n${first.stderr}${second.stderr}`,
  )
  process.exitCode = worked ? 0 : 1
} finally {
  await demo.end()
}
