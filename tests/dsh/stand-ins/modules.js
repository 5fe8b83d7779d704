// A STAND-IN for the modules of dsh 0.2.2 and 0.2.3, which cannot be installed. Load it into dsh 0.1 with `--import`.
import { registerHooks } from 'node:module'

const ROOT = "[Symbol.for('cordis.root')]"
const PIPELINE = new URL('pipeline.js', import.meta.url).href

registerHooks({
  resolve(specifier, context, next) {
    const offered = specifier === '@deepseek-ai/dsh-tools/pipeline' && !process.env.STAND_IN_WITHOUT_PIPELINE
    return next(offered ? PIPELINE : specifier, context)
  },
  // Upgrade guide v0.2.2-rc.1/cordis-root-and-intercept-metadata: the root moves to a symbol, and `ctx.root` throws.
  load(url, context, next) {
    const loaded = next(url, context)
    if (!url.includes('/node_modules/@deepseek-ai/') || loaded.format !== 'module') return loaded
    const source = String(loaded.source)
      .replace(/\bctx\.root\b/g, `ctx${ROOT}`)
      .replace('this.root = self', `this${ROOT} = self`)
    return { ...loaded, source }
  },
})
