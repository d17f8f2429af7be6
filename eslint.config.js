const js = require('@eslint/js')
const globals = require('globals')

// The style plugin is an ES module, which Node 18 cannot require.
module.exports = import('@stylistic/eslint-plugin').then(({ default: stylistic }) => [
  { ignores: ['**/build/'] },
  js.configs.recommended,
  stylistic.configs.customize({ braceStyle: '1tbs', jsx: false }),
  {
    languageOptions: { ecmaVersion: 2023, globals: globals.node },
    rules: {
      'eqeqeq': ['error', 'smart'],
      'no-var': 'error',
      'prefer-const': 'error',
      '@stylistic/arrow-parens': ['error', 'as-needed'],
      '@stylistic/max-len': ['error', {
        code: 120, ignoreRegExpLiterals: true, ignoreStrings: true, ignoreTemplateLiterals: true,
      }],
      '@stylistic/multiline-ternary': 'off',
      '@stylistic/quotes': ['error', 'single', { allowTemplateLiterals: 'avoidEscape', avoidEscape: true }],
    },
  },
  { files: ['**/*.js'], languageOptions: { sourceType: 'commonjs' } },
  // The npm package runs on Node 14 and under Jest 24.
  {
    files: ['tools/node/lib/**'],
    languageOptions: { ecmaVersion: 2020 },
    rules: {
      'no-restricted-syntax': ['error',
        { selector: 'CallExpression[callee.name="require"] > Literal[value=/^node:/]', message: 'Jest 24 cannot resolve `node:`.' },
        { selector: 'CallExpression[callee.property.name=/^(at|findLast|hasOwn|replaceAll)$/]', message: 'Node 14 lacks this.' }],
    },
  },
  { files: ['fixtures/demo/*.js'], languageOptions: { sourceType: 'module' } },
])
