export type LoaderOptions = Record<string, any>

/** The options of vue-loader 15, with duovue as the compiler. */
export function vue2LoaderOptions(options?: LoaderOptions): LoaderOptions

/** The options of vue-loader 17, with duovue as the compiler. A server build must set `isServerBuild`. */
export function vue3LoaderOptions(options?: LoaderOptions): LoaderOptions

/** Makes duovue the template compiler of vue-loader 15, wherever that runs. For Vue CLI and Nuxt 2. */
export class Vue2Plugin {
  apply(compiler: any): void
}
