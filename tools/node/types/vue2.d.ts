import type { Bindings, PreprocessOptions } from './common'

export { generateCodeFrame } from './common'

export interface ModuleDirective {
  name: string
  rawName: string
  value: string
  arg: string | null
  isDynamicArg: boolean
  modifiers: Record<string, boolean> | undefined
}

/** What a module sees of an element. Using any other field of Vue's element is an error. */
export interface ModuleElement {
  type: 1
  tag: string
  attrsList: { name: string, value: string }[]
  attrsMap: Record<string, string>
  rawAttrsMap: Record<string, { name: string, value: string }>
  /** For `postTransformNode`; each value is JavaScript code. */
  attrs?: { name: string, value: string }[]
  /** For `postTransformNode` to read; absent when there are none. */
  directives?: ModuleDirective[]
}

export interface ModuleOptions {
  preTransformNode?(element: ModuleElement, options: CompilerOptions): unknown
  transformNode?(element: ModuleElement, options: CompilerOptions): unknown
  postTransformNode?(element: ModuleElement, options: CompilerOptions): unknown
}

export interface CompilerOptions {
  modules?: ModuleOptions[]
  whitespace?: 'preserve' | 'condense'
  preserveWhitespace?: boolean
  comments?: boolean
  delimiters?: [string, string]
  optimize?: boolean
  outputSourceRange?: boolean
  shouldDecodeNewlines?: boolean
  shouldDecodeNewlinesForHref?: boolean
  bindings?: Bindings
  scopeId?: string | null
  filename?: string
  /** The Vue that runs the code, such as `'2.6.12'`. By default it is the installed one, or else 2.7. */
  runtimeVersion?: string
}

export interface ErrorWithRange {
  msg: string
  start?: number
  end?: number
}

export interface ASTNode {
  type: 1 | 2 | 3
  tag?: string
  text?: string
  static?: boolean
  staticRoot?: boolean
  children?: ASTNode[]
  parent?: ASTNode
  [field: string]: any
}

export interface CompiledResult<Message = string> {
  /** Built when it is first read. An empty template has none. */
  ast: ASTNode | undefined
  render: string
  staticRenderFns: string[]
  errors: Message[]
  tips: Message[]
}

export interface CompiledFunctions {
  render: Function
  staticRenderFns: Function[]
}

export function compile(template: string, options: CompilerOptions & { outputSourceRange: true }): CompiledResult<ErrorWithRange>
export function compile(template: string, options?: CompilerOptions): CompiledResult
export const ssrCompile: typeof compile

export function compileToFunctions(
  template: string,
  options?: CompilerOptions & { warn?: (message: string, vm?: unknown) => void },
  vm?: unknown,
): CompiledFunctions
export const ssrCompileToFunctions: typeof compileToFunctions

export interface TemplateOptions extends PreprocessOptions {
  source: string
  filename?: string
  compilerOptions?: CompilerOptions
  transformAssetUrls?: boolean | Record<string, string | string[]>
  transformAssetUrlsOptions?: { base?: string, includeAbsolute?: boolean }
  bindings?: Bindings
  isProduction?: boolean
  isFunctional?: boolean
  isTS?: boolean
  optimizeSSR?: boolean
  /** The code is never reformatted, so `true` is an error. */
  prettify?: false
}

export interface TemplateResult {
  ast: ASTNode | undefined
  code: string
  source: string
  tips: (string | ErrorWithRange)[]
  errors: (string | ErrorWithRange)[]
}

export function compileTemplate(options: TemplateOptions): TemplateResult

export interface ParseComponentOptions {
  pad?: boolean | 'line' | 'space'
  deindent?: boolean
  outputSourceRange?: boolean
}

export interface SFCBlock {
  type: string
  content: string
  start: number
  end: number
  attrs: Record<string, string | true>
  lang?: string
  src?: string
  scoped?: boolean
  module?: string | true
  setup?: string | true
}

export interface SFCDescriptor {
  source: string
  filename: string
  template: SFCBlock | null
  script: SFCBlock | null
  scriptSetup: SFCBlock | null
  styles: SFCBlock[]
  customBlocks: SFCBlock[]
  cssVars: string[]
  errors: (string | ErrorWithRange)[]
  shouldForceReload: null
}

export function parseComponent(source: string, options?: ParseComponentOptions): SFCDescriptor
