// Builds the app in the working directory and prints the result as JSON: build.js HOST MODE COMPILER
// The environment has to be fresh for each, since Vue picks its build when it is loaded.
const fs = require('node:fs')
const { createRequire } = require('node:module')
const path = require('node:path')
const { pathToFileURL } = require('node:url')
const { promisify } = require('node:util')

const [host, mode, compiler] = process.argv.slice(2)
process.env.NODE_ENV = mode === 'development' ? mode : 'production'

const fromApp = createRequire(path.resolve('main.js'))
const fromProject = createRequire(path.join(__dirname, '../../package.json'))
const isVue3 = fromApp('vue/package.json').version.startsWith('3')
const outDir = path.resolve('dist')

// Counted, so that a build which quietly used the official compiler cannot pass as ours.
let nativeCalls = 0
if (compiler !== 'official') {
  const native = fromProject('./tools/node/lib/native')
  const { compile } = native
  native.compile = request => {
    nativeCalls++
    return compile(request)
  }
}

const readOutput = () => Object.fromEntries(fs.readdirSync(outDir).sort()
  .map(name => [name, fs.readFileSync(path.join(outDir, name), 'utf8')]))

async function withWebpack() {
  const base = mode === 'server' ? { isServerBuild: true } : {}
  const settings = compiler === 'settings' && fromProject('duovue/webpack')[isVue3 ? 'vue3LoaderOptions' : 'vue2LoaderOptions']
  // Prettier would only reformat the code, and at a cost that hides all others.
  const options = { prettify: false, ...settings ? settings(base) : base }
  const stats = await promisify(require('webpack'))({
    mode: process.env.NODE_ENV,
    target: mode === 'server' ? 'node' : 'web',
    devtool: false,
    entry: './main.js',
    output: { path: outDir, clean: true, library: { type: 'commonjs2' } },
    externals: { 'vue': 'commonjs vue', 'vue/server-renderer': 'commonjs vue/server-renderer' },
    optimization: { minimize: false },
    module: {
      rules: [
        { test: /\.vue$/, loader: fromApp.resolve('vue-loader'), options },
        { test: /\.css$/, loader: require.resolve('css-loader') },
        { test: /\.svg$/, type: 'asset/resource' },
      ],
    },
    plugins: [new (fromApp('vue-loader').VueLoaderPlugin)(), compiler === 'plugin' && new (fromProject('duovue/webpack').Vue2Plugin)()],
  })
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'))
  return readOutput()
}

async function withVite() {
  const vite = await import('vite')
  const pluginFile = fromApp.resolve(isVue3 ? '@vitejs/plugin-vue' : '@vitejs/plugin-vue2')
  const { default: vue } = await import(pathToFileURL(pluginFile).href)
  const options = compiler === 'settings' ? fromProject('duovue/vite').withDuovue() : {}
  const config = { configFile: false, logLevel: 'error', plugins: [vue(options)] }
  if (mode !== 'development') {
    const rollupOptions = { input: 'main.js', external: /^vue/, preserveEntrySignatures: 'strict' }
    await vite.build({ ...config, build: { outDir, assetsDir: '', minify: false, ssr: mode === 'server', rollupOptions } })
    return readOutput()
  }
  const server = await vite.createServer(
    { ...config, server: { middlewareMode: true, ws: false, watch: null }, optimizeDeps: { noDiscovery: true } })
  const modules = {}
  for (const [, name] of fs.readFileSync('main.js', 'utf8').matchAll(/'\.(\/.*)'/g)) {
    const { code, map } = await server.transformRequest(name)
    modules[name] = `${code}\n${map?.mappings}`
  }
  await server.close()
  return modules
}

const started = performance.now()
const build = host === 'vite' ? withVite : withWebpack
build().then(files => console.log(JSON.stringify({ files, nativeCalls, milliseconds: performance.now() - started })))
