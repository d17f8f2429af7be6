// Attributes and directives. Each form of `attribute` starts with its separator.
const { words } = require('./grammar')

const PLAIN = {
  attributes: ['', '4× «attribute»', '3× «attribute»«attribute»', '«attribute*3-6»', '2× '],
  attribute: [
    '10× «gap»«staticAttribute»', '10× «gap»«binding»', '7× «gap»«listener»', '4× «gap»«directive»', '3× «gap»«special»',
    '((wrong)) «gap»«wrongAttribute»',
  ],
  gap: ['40×  ', '3× \n  ', '((odd)) \t', '((odd))   ', '((odd)) \r\n', '((odd)) \f', '((wrong)) ', '((wrong)) \u00a0'],
  staticAttribute: [
    '6× «attributeName»="«attributeText»"', '3× class="«classText»"', '2× style="«styleText»"', '2× «booleanName»',
    '«booleanName»="«booleanText»"', '((odd)) «attributeName»=\'«attributeText»\'', '((odd)) «attributeName»=«word»',
    '((odd)) «attributeName» = "«word»"', '((odd)) «attributeName»=""', '((odd)) «attributeName»', '((odd)) class',
    '((odd)) style', '((odd)) title=\'a "b"\'', '((odd)) href="«attributeText»"',
  ],
  attributeName: [
    ...words('id title name', '3×'), ...words('value type href alt for role tabindex placeholder data-id aria-label foo-bar'),
    ...words('fooBar width draggable contenteditable spellcheck label'),
    ...words('ID viewBox xlink:href xml:lang onclick onClick on-foo data-a.b é a_b 1 htmlFor className muted', '((odd))'),
    ...words('innerHTML textContent text-content inner-html true-value ref_for modelValue accept-charset', '((odd))'),
  ],
  booleanName: words('disabled checked selected readonly required hidden multiple open autofocus muted'),
  booleanText: ['', 'false', 'true', 'disabled'],
  attributeText: ['6× «word»', '2× «word» «word»', '«word»«entity»«word»', '3× ((odd)) «attributePiece*1-4»'],
  attributePiece: [
    '3× «word»', '3× «entity»', ' ', '\n', '\r\n', '\t', '\u2028', '\u00a0', ...words('\' \\ < > ` ${a} $ & ?a=1&copy=2 😀'),
    '((wrong)) {{ a }}',
  ],
  classText: ['3× «word»', '3× «word» «word»', '((odd))  a   b ', '((odd)) a\n  b\tc', '((odd)) ', '((odd)) «attributeText»'],
  styleText: ['3× «declaration»', '3× «declaration»; «declaration»;', '((odd)) «declaration»;«declaration»;;«declaration»', '((odd)) '],
  declaration: [
    '3× color: red', 'font-size:12px', 'display: none', 'margin: 0 auto', 'color:blue !important', '--my-Var: 1',
    'background: url(\'a;b:c.png\')', '((odd)) \n  width : 1px ', '((odd)) /* a;b */ top: 0', '((odd)) fontWeight: bold',
    '((odd)) content: \';\'', '((odd)) left', '((odd)) right:', '((odd)) 1: a', '((odd)) font-family: &quot;A B&quot;',
  ],
}

const DIRECTIVES = {
  bind: ['8× :', 'v-bind:'],
  binding: [
    '10× «bind»«attributeName»="«expression»"', '2× «bind»«booleanName»="«expression»"', '4× «bind»class="«classValue»"',
    '3× «bind»style="«styleValue»"', '2× v-bind="«spread»"', '«bind»[«dynamicName»]«bindModifier*0-1»="«expression»"',
    '2× «bind»«attributeName»«bindModifier*1-2»="«expression»"', '2× «bind»«attributeName»="«constant»"',
    '((vue2)) «bind»«attributeName».sync="«assignable»"', '((vue2 odd)) v-bind«bindModifier»="obj"',
    '((vue2 odd)) v-bind.sync="obj"', '((vue2 odd)) :[«dynamicName»].sync="«assignable»"',
    '2× ((vue2)) «bind»«attributeName»="«filtered»"', '((vue3)) :«attributeName»«bindModifier*0-1»',
    '((vue3)) .«attributeName»="«expression»"', '((vue3 odd)) :class', '((vue3 odd)) :="obj"',
    '((odd)) :title=\'«name» + "a"\'', '((odd)) :title=«name»', '((odd)) :«attributeName».«bindModifier»="a"',
  ],
  bindModifier: ['.prop', '.camel', '((vue3)) .attr', '((odd)) .foo'],
  dynamicName: ['5× field', 'obj.name', '((inert)) «name»', '((odd)) \'a\'', '((odd)) field+\'b\'', '((odd)) `a${field}`', '((odd)) list[0]'],
  classValue: ['«name»', '3× { on: «expression», \'is-off\': no }', '2× [«expression», { ok }]', '«expression»', '«constant»'],
  styleValue: ['styles', '3× { color: «expression» }', '[styles, { fontSize: count + \'px\' }]', '«expression»', '«constant»', '\'top: 0\''],
  spread: ['4× obj', '2× $attrs', '«object»', '((inert)) «expression»', '((vue2)) $props'],
  filtered: ['3× «operand» | «filter»', '«operand»|«filter» | «filter»', '((inert)) «expression» | «filter»'],
  filter: ['3× upper', 'wrap(«arguments»)', '((odd)) upper()', '((inert odd)) my-filter', '((wrong)) '],

  on: ['8× @', 'v-on:'],
  listener: [
    '8× «on»«event»="«handler»"', '5× «on»«event»«eventModifier*1-3»="«handler»"', '2× «on»«keyEvent»«keyModifier*1-3»="«handler»"',
    '«on»«event»«eventModifier*1-2»', '«on»[«dynamicEvent»]«eventModifier*0-2»="«handler»"', 'v-on="«listeners»"',
    '((odd)) «on»[«dynamicEvent»]«keyModifier»="f"', '((odd)) @click="f" @click«eventModifier*0-1»="g"',
    '((odd)) v-on«eventModifier»="handlers"', '((wrong)) «on»«event»',
  ],
  event: [
    '8× click', ...words('input change submit focus mouseup contextmenu my-event myEvent update:value keyup'),
    ...words('update:modelValue update:model-value Click 1 é a_b', '((odd))'), '((vue2)) hook:mounted',
    '((vue3)) vue:mounted', '((vue3 odd)) vue:before-update', '((wrong)) vnode-mounted', '((vue3 odd)) vnodeMounted',
  ],
  keyEvent: words('keyup keydown keypress'),
  dynamicEvent: ['3× eventName', '((inert)) «dynamicName»'],
  eventModifier: [
    ...words('.stop .prevent', '3×'), ...words('.self .once .capture .passive .ctrl .shift .alt .meta .exact .left .right .middle'),
    '3× ((vue2)) .native', '((odd)) «keyModifier»',
  ],
  keyModifier: [
    ...words('.enter .esc .tab .space .up .down .left .right .delete .page-down .a .ctrl .exact .prevent'),
    ...words('.13 .27 .native', '((vue2))'), ...words('.0 .1a .Enter .f1 . .. .013', '((odd))'),
  ],
  listeners: ['3× handlers', '{ click: f, input: g }', '2× ((vue2)) $listeners', '((inert)) «expression»'],

  model: ['6× v-model«modelModifier*0-1»="«assignable»"', 'v-model«modelModifier*2-3»="«assignable»"', '((wrong)) v-model'],
  modelModifier: [...words('.lazy .number .trim', '2×'), ...words('.foo .foo-bar', '((odd))')],
  componentModel: [
    '3× «model»', '2× ((vue3)) v-model:«attributeName»«modelModifier*0-2»="«assignable»"',
    '((vue3)) v-model:[«dynamicName»]«modelModifier*0-1»="«assignable»"', '2× ((vue2)) :«attributeName».sync="«assignable»"',
  ],
  directive: [
    '4× v-show="«expression»"', '2× v-once', 'v-cloak', 'v-pre', '2× v-«directiveName»', '3× v-«directiveName»="«expression»"',
    '2× v-«directiveName»«directiveArgument*0-1»«modelModifier*0-2»="«expression»"', '((vue3)) v-memo="[«arguments»]"',
    '((odd)) v-«directiveName»«directiveArgument»«modelModifier*0-1»', '((odd)) «content»', '((odd)) v-for="«loop»"',
    '((odd)) v-if="«expression»"', '((wrong)) «model»',
  ],
  directiveName: ['3× focus', 'my-dir', ...words('myDir a foo.bar é', '((inert odd))')],
  directiveArgument: [':arg', ':foo-bar', ':[«dynamicName»]', '((odd)) :a:b'],
  content: ['v-html="html"', 'v-text="«expression»"', 'v-html="«expression»"', '((odd)) v-text="«constant»"'],
  special: [
    '3× «key»', '2× ref="«word»"', ':ref="«expression»"', ':ref="el => f(el)"', '((inert)) ref="«name»"',
    '((odd)) is="«componentName»"', '((odd)) :is="view"', '((vue3 odd)) is="vue:«componentName»"', '((vue2 odd)) «oldSlot»',
    '((odd)) slot="a"',
  ],
  key: ['4× :key="«expression»"', '2× key="«word»"', ':key="item"', ':key="i"', '((vue3 odd)) :key', '((odd)) key'],
  maybeKey: ['', ' «key»'],

  loop: ['5× item in «iterable»', '4× (item, i) in «iterable»', '2× «alias» «loopWord» «iterable»', '2× ((wrong)) «wrongLoop»'],
  alias: [
    'x', '(x)', '(x, a, i)', '{ length }', '({ length: x }, i)', '2× ((inert)) «pattern»', '2× ((inert)) («pattern», «local»)',
    '((odd)) item, i', '((odd)) ( item ,\n i )', '((inert odd)) (, i)', '((inert odd)) (x, , i)', '((inert odd)) ()',
    '((typescript)) (item: «type», i: number)',
  ],
  loopWord: ['3× in', '2× of', '((odd)) \n in '],
  iterable: ['5× list', '2× items', 'obj', 'none', '3', 'count', '[1, 2]', '\'ab\'', '3× ((inert)) «expression»'],
  wrongLoop: ['', 'list', 'item in', 'in list', '1 in list', '(a b) in list', '(a, 1) in list', '{ a in list', 'a.b in list'],

  slotName: ['3× a', 'b', '2× default', 'foo-bar', '((odd)) a.b', '((odd)) fooBar', '((odd)) _'],
  slotProps: ['3× props', '3× { item }', '{ item: x, i = 1 }', '2× ((inert)) «pattern»', '((odd)) ', '((typescript)) { a }: «type»', '((wrong)) «wrongExpression»'],
  slotValue: ['', '="«slotProps»"'],
  slotDirective: [
    '5× #«slotName»«slotValue»', '2× v-slot:«slotName»«slotValue»', 'v-slot«slotValue»', '#[«dynamicName»]«slotValue»',
    '((odd)) #«slotValue»', '((odd)) v-slot:[«dynamicName»].a',
  ],
  oldSlot: [
    '3× slot="«slotName»"', '2× slot="«slotName»" slot-scope="«slotProps»"', 'slot-scope="«slotProps»"', ':slot="field"',
    ':slot="field" slot-scope="props"', '((odd)) scope="props"', '((odd)) slot', '((odd)) slot=""',
  ],
  wrongAttribute: [
    ...words(`v-if v-for v-else v-else-if="a" v-else="a" v-show v-html v-text v-bind v-on v-bind: v-on: v- v-:a : @ # . v-slot
      :a="" :[a :[a]b="c" :[]="a" a= a="b"" =a a"b a<b a=b"c a=b=c / v-memo v-is="a" v-model:a="b" :key="" v-if=""
      v-slot:a.b="c" inline-template @click.prevent.passive="f" slot-scope="a"`),
    ':[a + b]="c"', 'id="a" id="b"', ':id="a" :id="b"', 'id="a" :id="b"', 'class="a" class="b"',
  ],
}

const ASSETS = {
  asset: [
    '<img src="«url»"«attributes»>', '2× <img src="«url»">', '2× <img srcset="«srcset»">', '<img src="«url»" srcset="«srcset»" alt="a">',
    '<video src="«url»" poster="«url»"><source src="«url»" srcset="«srcset»"></video>', '<a href="«url»">a</a>',
    '<svg><use href="«url»"/><image xlink:href="«url»"/></svg>', '<audio src="«url»"></audio>', '<my-comp src="«url»" icon="«url»"/>',
  ],
  url: ['6× «urlStart»«urlFile»«urlEnd»', '((odd)) «wholeUrl»'],
  urlStart: ['5× ./', '../', '2× @/', '~', '~/', '/', '', '~@/', '@pkg/', ...words('./a/../ ../../ .// //host.test/ https://host.test/ . #', '((odd))')],
  urlFile: ['4× a.png', '2× img/b.svg', ...words('a%20b.png é.png a\'b.png a\\b.png %E4%B8 a,b.png a:b a&amp;b', '((odd))'), '((odd)) a b.png'],
  urlEnd: ['8× ', '#icon', '?v=1', '((odd)) ?a#b', '((odd)) #', '((odd))  '],
  wholeUrl: ['', '#', '#a', '.', '~', '@', 'data:image/png;base64,AA==', 'mailto:a', ' ./a.png', '2× «urlPiece*2-6»'],
  urlPiece: words('. .. / // ./ ~ @ # ? : a A.png %2F %41 % \\ http: file: javascript: host.test :80 a@b é [ { ^'),
  srcset: ['«url»', '«url» 2x', '3× «url» 1x, «url» 2x', '«url», «url» 100w,\n  «url» 200w', '((odd)) «url»,«url» 2x,'],
}

module.exports = { ...PLAIN, ...DIRECTIVES, ...ASSETS }
