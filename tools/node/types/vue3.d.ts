import type { Bindings, PreprocessOptions } from './common'

export { generateCodeFrame } from './common'

/** Lines and columns count from 1. Columns and offsets count UTF-16 units. */
export interface Position {
  column: number
  line: number
  offset: number
}

export interface CompilerError extends SyntaxError {
  /** Vue's number for the fault, or duovue's name for one that Vue lacks, such as `element-depth-limit`. */
  code: number | string
  loc?: { start: Position, end: Position, source: string }
}

export type AssetUrlOptions = boolean | Record<string, string[]>
  | { base?: string | null, includeAbsolute?: boolean, tags?: Record<string, string[]> }

export interface CompilerOptions {
  mode?: 'function' | 'module'
  prefixIdentifiers?: boolean
  hoistStatic?: boolean
  /** `module` hoists static subtrees out of the render function, as Vue 3.4 does. */
  hoist?: 'cache' | 'module'
  cacheHandlers?: boolean
  whitespace?: 'preserve' | 'condense'
  comments?: boolean
  delimiters?: [string, string]
  isTS?: boolean
  expressionPlugins?: 'typescript'[]
  bindingMetadata?: Bindings
  inline?: boolean
  scopeId?: string | null
  slotted?: boolean
  hmr?: boolean
  ssrCssVars?: string
  sourceMap?: boolean
  filename?: string
  optimizeImports?: boolean
  runtimeModuleName?: string
  runtimeGlobalName?: string
  ssrRuntimeModuleName?: string
  /** Asked once for each tag name in a template. */
  isCustomElement?: (tag: string) => boolean | void
  onError?: (error: CompilerError) => void
  onWarn?: (warning: CompilerError) => void
  /** Only the transforms that compileTemplate and Vite add are accepted. */
  nodeTransforms?: Function[]
  /** The settings that compileTemplate hides inside its own transforms. */
  transformAssetUrls?: AssetUrlOptions
}

export interface SourceMap {
  version: 3
  sources: string[]
  names: string[]
  mappings: string
  sourcesContent: string[]
}

export interface CodegenResult {
  code: string
  preamble: string
  /** Built when it is first looked into. `helpers` holds names, and also answers for Vue's symbols. */
  ast: { type: 0, helpers: Set<string | symbol>, [field: string]: any }
  map?: SourceMap
}

export function compile(template: string, options?: CompilerOptions): CodegenResult

export interface TemplateOptions extends PreprocessOptions {
  source: string
  filename: string
  id: string
  scoped?: boolean
  slotted?: boolean
  isProd?: boolean
  ssr?: boolean
  ssrCssVars?: string[]
  compilerOptions?: CompilerOptions
  transformAssetUrls?: AssetUrlOptions
  /** Either names the file that `source` was cut from, so that the map and the errors point into it. */
  inMap?: { sourcesContent?: string[] }
  ast?: { source: string }
  vapor?: false
}

export interface TemplateResult extends CodegenResult {
  source: string
  errors: CompilerError[]
  tips: string[]
}

export function compileTemplate(options: TemplateOptions): TemplateResult
