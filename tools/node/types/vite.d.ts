/**
 * The options of @vitejs/plugin-vue or @vitejs/plugin-vue2, with templates routed to duovue. Unless `compiler`
 * is given, scripts and styles go to the `vue/compiler-sfc` of the working directory.
 */
export function withDuovue<Options extends { compiler?: any, [option: string]: any }>(
  options?: Options,
): Options & { compiler: any }
