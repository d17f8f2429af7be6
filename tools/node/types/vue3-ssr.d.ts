export { compile } from './vue3'
