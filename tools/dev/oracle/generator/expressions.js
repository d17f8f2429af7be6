// JavaScript and TypeScript as templates hold it. Strings use single quotes, to fit in attributes.
const { words } = require('./grammar')

const VALUES = {
  expression: [
    '40× «name»', '14× «path»', '10× «literal»', '6× «function»(«arguments»)', '7× «operand» «operator» «operand»',
    '4× «operand» ? «expression» : «expression»', '3× «unary»«operand»', '2× «array»', '2× «object»', '2× «template»',
    '2× («expression»)', '«operand» ?? «operand»', '«operand» && «operand» || «operand»', '3× «constant»',
    'list.map(x => x + «operand»)', 'items.filter(item => item.ok).length', 'Math.max(count, «number»)',
    'JSON.stringify(«expression»)', '((odd)) «operand»«operator»«operand»', '2× ((odd)) «space»«expression»«space»',
    '7× ((inert)) «rareExpression»', '12× ((typescript)) «typedExpression»', '3× ((wrong)) «wrongExpression»',
  ],
  operand: ['8× «name»', '3× «path»', '3× «literal»', '«function»(«arguments»)', '2× («expression»)'],
  name: [
    ...words('a b msg count ok no', '4×'), ...words('c list none obj nothing item i x html url'),
    '4× ((inert)) «rareName»',
  ],
  rareName: words(`foo $foo _foo $event $props $attrs $slots $data $setup $options $refs $emit _ctx _vm _c this arguments
    undefined NaN Infinity Math Date Number Symbol BigInt Intl Error console require window Map parseInt async of as
    type get let yield await static slotProps index key value é 名前 a1 $ _ MyComp \\u0061 isRef __props`),
  path: [
    '4× obj.«member»', '2× user.name', 'user.address.city', 'list[0]', 'list.length', 'obj[field]', 'obj[\'a\']',
    'items[0].name', '«name»?.«member»', '3× ((inert)) «name»«access*1-3»',
  ],
  access: [
    '6× .«member»', '2× [«expression»]', '?.«member»', '?.[«name»]', '(«arguments»)', '?.(«arguments»)',
    '((odd)) «space».«space»«member»', '((odd)) [\'a]\']', '((odd)) [a[0]]', '((typescript)) !',
  ],
  member: [...words('a b id name value'), ...words('class in length é $el', '((odd))')],
  function: ['3× f', 'g', 'format', '((inert)) «path»', '((inert)) «rareName»'],
  arguments: [
    '3× «name»', '2× ', '3× «expression»', '2× «expression», «expression»', '((odd)) ...list', '((odd)) «name»,',
    '((inert)) «arrow»',
  ],
  operator: [
    ...words('+ === && ||', '3×'), ...words('- * / % > >= <= == != !== <'),
    ...words('** & ^ << >> >>> | &amp;&amp; &lt; &gt;', '((odd))'), ...words('in instanceof ,', '((inert odd))'),
  ],
  unary: ['5× !', '!!', '-', '+', 'typeof ', '((odd)) ~', '((odd)) void '],
  space: [' ', '', '  ', '\n', '\n    ', '\t', '\r\n', '((odd)) /* c */', '((odd)) \u00a0'],
  literal: ['3× «number»', '4× «string»', ...words('true false null undefined')],
  number: [
    ...words('1 0 2 10 1.5', '3×'), ...words('.5 1. 1e3 1e21 1e-7 0x1F 0b11 0o7 1_000 0.10 -0 -1', '((odd))'),
    ...words('1n 010 09', '((inert odd))'),
  ],
  string: ['6× \'«word»\'', '\'\'', '\'«word» «word»\'', '3× ((odd)) \'«stringPiece*1-3»\'', '((odd)) &quot;«word»&quot;'],
  stringPiece: ['x', ' ', ...words('\\n \\\' \\\\ \\x41 \\u00e9 \\u{1F600} \\ud83d\\ude00 \\0 | ; , ) } < > &amp; ` ${a} $event é 😀 // in =>')],
  word: words('a b foo red on Hello fooBar foo-bar 1px 名'),
  template: ['`«word»`', '3× `«word» ${«expression»}`', '`${«name»}-${«name»}`', '((odd)) `a\n\\`${`${«name»}`}`'],
  array: ['[«name»]', '[]', '2× [«expression», «expression»]', '((odd)) [...list, «expression»,]', '((odd)) [, «name»]'],
  object: ['{ «property» }', '2× { «property», «property» }', '{}', '((odd)) {«property»,«property»,«property»,}'],
  property: [
    '6× «member»: «expression»', '2× \'«word»\': «expression»', 'a', 'ok', '[«expression»]: «expression»', '...obj',
    '((odd)) 1: «name»', '((inert odd)) «name»', '((inert odd)) m(«parameters») { «statement» }',
    '((inert odd)) get a() { return «expression» }', '((inert odd)) async *[«name»]() { yield «name» }',
  ],
  constant: [
    '3× «literal»', '«number» + «number»', '«string» + «literal»', '-«number»', '!«literal»', '`«word»`', '(«constant»)',
    '[«constant», «constant»]', '{ «member»: «constant» }', '{ \'«word»\': «literal», fontSize: «literal» }',
    '((odd)) «literal» «operator» «literal»', '((odd)) «literal» ? «constant» : «constant»', '((odd)) `a${«literal»}`',
  ],
}

// What Vue 3 works out at compile time, when it turns static markup into a string.
const CONSTANTS = {
  computed: [
    '4× «primitive»', '6× «computedOperand» «computedOperator» «computedOperand»', '2× «unary»«computedOperand»',
    '«computedOperand» ? «computed» : «computed»', '`${«computed»}«word»`', '2× «collection»', '(«computed», «computed»)',
    '«computedOperand»[«computedKey»]', '«collection»[«computedKey»]', '«string».length', '«computedOperand»?.a', '«regex»',
    '«string»[\'toUpperCase\']()', '() => 1',
  ],
  computedOperand: ['5× «primitive»', '2× («computed»)', '«collection»'],
  computedOperator: words('+ + + - * / % ** == != === !== < <= > >= && || ?? & ^ << >> >>>'),
  computedKey: ['0', '1', '-1', '\'a\'', '\'length\'', '\'0\'', '«primitive»'],
  primitive: [
    '3× «literal»', ...words('0.1 0.2 3 7 1e20 123456789.125 5e-324 1.7976931348623157e308 4294967296 2147483648 0.000001'),
    ...words('NaN Infinity true null'), ...['1', ' 2 ', '0x10', '1e3', '-', 'Infinity', '.5', '0b1', '1_0', 'ß'].map(text => `'${text}'`),
  ],
  collection: [
    '[]', '{}', '2× [«computed»]', '2× [«computed», «computed»]', '[, «primitive»]', '[...«collection»]', '2× { a: «computed» }',
    '{ b: «computed», 2: «primitive», 1: «primitive» }', '{ [«primitive»]: «computed», ...«collection» }',
    '{ fontSize: «computed», \'--a-B\': «primitive» }',
  ],
}

const FUNCTIONS = {
  rareExpression: [
    '«name»', '5× «arrow»', '2× function («parameters») { «statement» }', 'function a(b) { return a(b, «name») }',
    'async function* () { await «name»; yield* «name» }', 'new Date(«arguments»)', 'new «name»', 'new a.b()',
    '4× «assignment»', '/«word»[/|]+/gi.test(«name»)', '«name» / «name» / 2', '«name»`a${«name»}`', 'delete «path»',
    '(«expression», «expression»)', 'this.«member»', '((odd)) class extends «name» { b = «name»; m(c) { return c + «name» } }',
    '((odd)) import(url)', '((odd)) «name» /* «word» */', '((odd)) «name» // «word»\n', '((odd)) «name»<b>(c)',
    '2× «regex».test(«name»)', '2× ((odd)) class «local» { «classMember*1-3» }', '((odd)) «name» ? («local»): «name» => «name» : «name»',
    '((odd)) function («parameters») { \'use strict\'; «statement» }', '((odd)) { set a(«parameters») { super.a = «name» } }',
    '((odd)) async function («parameters») { for await (x of «name») «statement» }', '((odd)) f`\\u{${«name»}`',
  ],
  regex: ['3× /a«regexPiece*0-3»/«regexFlags»', '/«regexPiece*1-4»/«regexFlags»'],
  regexPiece: [
    ...words('b . ^ $ \\d \\/ \\b [a-z] [^/] (a) (?:a|b) (?=a) (?<!a) (?<n>a) \\k<n> \\1 a* a+? a{2} a{1,} \\u{61} \\p{L} \\cA', '2×'),
    ...words('( ) [z-a] a{2,1} + { ] \\- (?<1>a) (?a) [\\d-a] \\p{Nope} [a&&b] \\u12', '((odd))'),
  ],
  regexFlags: ['3× ', ...words('g i u gu ig s y'), ...words('gg x', '((wrong))')],
  classMember: [
    'a = «name»; ', 'static b = «name»; ', '#c = «name»; d(e) { return #c in e && this.#c } ', 'static { «statement» } ',
    'constructor(«parameters») { «statement» } ', 'get [«name»]() { return «name» } ', 'async *m(«parameters») { «statement» } ',
    '((typescript)) private readonly p?: «type»; ', '((typescript)) constructor(public q: «type») {} ', '((typescript)) [key: string]: «type»; ',
  ],
  arrow: [
    '() => «operand»', '2× «local» => «expression»', '3× («parameters») => «expression»', '() => («object»)',
    '2× («parameters») => { «statement» }', 'async («parameters») => { await «name» }', 'async x => «name»',
    '3× ((typescript)) («local»: «type»): «type» => «expression»', '((typescript)) <T>(x: T) => «name»',
  ],
  local: words('a b x item i msg value $event'),
  parameters: ['3× «local»', '', '2× «pattern»', '«pattern», index', 'e, ...rest', 'y = «expression»', '((typescript)) x?: «type»'],
  pattern: [
    '3× «local»', '2× { «local» }', '{ a, b }', '{ id: «local» }', '{ «local» = «expression» }', '[«local», y]',
    '{ a: { b }, ...rest }', '{ [«name»]: «local» }', '[, { c = «name» }]', '((odd)) {}',
  ],
  assignable: [
    '6× msg', '2× a', 'count', 'ok', '3× obj.a', 'user.name', 'obj[field]', 'list[0]', '4× ((inert)) «name»',
    '3× ((inert)) «path»', '((odd)) «space»obj.a«space»', '((odd)) obj[\'a\'].b', '((odd)) (a)',
    '((typescript)) (a as «type»)', '((typescript)) a!', '((typescript)) (obj as any).a', '2× ((wrong)) «expression»',
  ],
  assignment: [
    '4× «assignable» = «expression»', '2× count++', '--count', '«assignable» += «expression»', 'ok = !ok',
    '«assignable» ||= «name»', '((inert)) «name»++', '((inert)) ({ a, b: obj.a, c = «name» } = obj)',
    '((inert)) [a, b] = [b, a]', 'a = b = «name»',
  ],
  statement: [
    'f(«name»)', '3× «assignment»', '2× return «expression»', 'if («expression») g(«name»)', '«statement»; «statement»',
    'if (a) { «statement» } else { «statement» }', '2× const «pattern» = «expression»; f(a, x)', 'let x = «name», y; g(x, y)',
    'var a = «name»; f(a)', '{ let a = 1; f(a) } g(a)', 'for (const «pattern» of list) f(x, «name»)',
    'for (let i = 0; i < count; i++) { var x = i } f(x, i)', 'for (a in obj) g(a)', 'while (no) { break }',
    'do { continue } while (no)', 'try { «statement» } catch («pattern») { g(x, a) } finally { f(x) }',
    'switch («name») { case «name»: let x = 1; f(x); break; default: g(x) }', 'function a(b) { f(b) } a(b)',
    'outer: for (;;) break outer', 'throw «name»', 'class x {} f(x)', 'f()\ng()', 'debugger', 'a\n++\nb',
    'if (a) f(); else if (b) g(); else «statement»', 'f(x); var x', 'for (var [a, b] of list) f(a)', 'try { f() } catch { g(a) }',
    '((typescript)) type T = «type»; f(a as T)', '((typescript)) interface I { a: «type» } f(a)', '((typescript)) enum E { a, b = «name» } f(E.a)',
    '((typescript)) let x!: «type»; f(x)',
  ],
  handler: [
    '8× f', '2× actions.save', '5× f(«arguments»)', '2× g($event, «name»)', '5× «assignment»', 'msg = $event',
    '2× f(); g()', 'f(a);', 'ok && f()', 'ok ? f() : g()', 'ok ? f : g', '() => f(«name»)', 'e => g(e)', 'actions?.save',
    'actions[\'save\']', 'function (e) { f(e) }', '$emit(\'«word»\', $event)', 'f(a)(b)', 'if (ok) f()', '(f)',
    '((odd)) «space»f«space»', '((odd)) ', '((odd)) async () => { f() }', '3× ((inert)) «name»', '3× ((inert)) «arrow»',
    '4× ((inert)) «statement»', '3× ((inert)) «statement»; «statement»', '3× ((inert)) «expression»',
    '2× ((typescript)) f as «type»', '((typescript)) f!', '((typescript)) f<«type»>($event as «type»)',
  ],
}

const TYPESCRIPT = {
  typedExpression: [
    '«name» as «type»', '3× («operand» as «type»).«member»', '2× «name»!', '«name»!.«member»!', '«operand» satisfies «type»',
    '2× f<«type»>(«arguments»)', '<«type»>«name»', '«constant» as const', '«name» as unknown as «type»',
    'new Map<string, «type»>()', 'f<«type»>', '(x: unknown): x is «type» => «name»', '«literal» as «type»',
  ],
  type: [
    ...words('any string number Foo', '3×'), 'Foo<«type»>', '«type»[]', '«type» | «type»', 'Foo & Bar', 'a.B', '\'a\'',
    '{ a: «type»; b?: «type» }', '[«type», ...«type»[]]', '((a: «type») => void)', 'keyof typeof obj', 'typeof a',
    'Foo[\'a\']', 'Record<string, Array<«type»>>', '(a extends infer U ? U : never)', '{ [K in keyof Foo]?: a }',
    '`a${string}`', '{ [key: string]: «type» }', '{ m(a: b): c }', 'import(\'a\').B', '-1', 'readonly «type»[]',
    '{ -readonly [K in Foo as K]-?: «type» }', '[a: «type», b?: «type»]', '(new () => «type»)', '(<T extends a = b,>(c: T) => T)',
    '(a extends (infer U extends b)[] ? U : c)', '((a: b) => asserts a is «type»)',
  ],
}

const WRONG = {
  wrongExpression: [
    '«name» +', '«name» «name»', '(«name»', '«name»)', '[«name»', '{ a: }', '\'a', '`a${', 'a.', 'a..b', '1a', 'a ? b',
    '«name»; «name»', 'if', 'class', 'var a', 'a = ', '1 = a', 'f() = a', 'a?.b = c', '=> a', '...a', '@a', '#a', '/a', '/(/',
    'a ?? b || c', '-a ** b', '{ a = 1 }', '(a, a) => a', 'a as Foo', 'return', 'await a', 'new.target', 'a // b', '', ' ',
  ],
}

module.exports = { ...VALUES, ...CONSTANTS, ...FUNCTIONS, ...TYPESCRIPT, ...WRONG }
