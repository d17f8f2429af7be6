export type BindingKind = 'data' | 'props' | 'props-aliased' | 'setup-let' | 'setup-const' | 'setup-reactive-const'
  | 'setup-maybe-ref' | 'setup-ref' | 'options' | 'literal-const'

export interface Bindings {
  [name: string]: BindingKind | boolean | Record<string, string> | undefined
  __isScriptSetup?: boolean
  __propsAliases?: Record<string, string>
}

export interface PreprocessOptions {
  /** `pug` and `jade` are loaded from the template's project. Any other needs `preprocessCustomRequire`. */
  preprocessLang?: string
  preprocessOptions?: object
  preprocessCustomRequire?: (lang: string) => {
    render(source: string, options: object, done: (error: Error | null, html: string) => void): void
  }
}

/** The lines around a range of UTF-16 offsets, with the range underlined. */
export function generateCodeFrame(source: string, start?: number, end?: number): string
