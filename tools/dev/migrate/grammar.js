// Small Vue 2 templates that use what world.js defines. They are small so that one finding seldom hides a miss.
const { Expansion, defineGrammar, words } = require('../oracle/generator/grammar')

const EXPRESSIONS = {
  flag: ['3× ok', '2× no', '!ok', 'count > 1', 'isOpen', 'list.length', 'user.name', `text === 'one'`, 'ok && no'],
  string: [
    '3× text', 'user.name', `'a' + text`, '`${text}px`', `ok ? 'a' : 'b'`, `text || 'none'`, 'String(count)', `'x'`,
    `'&lt;'`, `((odd)) '&copy;'`,
  ],
  value: [
    '6× «string»', '3× «flag»', 'count', 'count + 1', 'maybe', `ok && 'on'`, 'ok || null', `ok ? 'a' : null`, 'null', 'undefined',
    'ok ? text : undefined', '0', `''`, 'true', 'format(text)', '((odd)) text | upper', '((odd)) this.text',
  ],
  shown: ['6× «value»', 'list', 'user', 'row', `((odd)) text | wrap('*')`, '((odd)) (count | 1)', '((odd)) $data.text'],
  loop: [
    '4× row in list', '2× (row, i) in items', 'row in count', '(row, name, i) in user', 'row of text', '{ id: row } in items',
    'row in maybe', '((odd)) row in count - 1',
  ],
  handler: [
    '4× act', '3× act(text)', 'act($event)', 'count < 5 && count++', 'ok = !ok', 'no = true; act(1)', '() => act(2)', 'e => act(e)', 'actions.save',
    'ok && act(3)', 'list.length < 6 && list.push(text)', 'user.name = text + 1', 'function (e) { act(e) }', `((odd)) $set(user, 'name', 'set')`,
    `((odd)) list[0] = 'first'`, '((odd)) act(arguments[0])', '((odd)) actions?.save', `((odd)) actions['save']`, '((odd)) act(this.text)',
  ],
  classes: ['{ a: ok, b: no }', '[text, { b: ok }]', `ok ? 'a' : ''`, `[ok && 'a', [text]]`, 'text', 'maybe', `ok && 'a'`],
  styles: [
    `{ color: ok ? 'red' : 'blue' }`, 'styles', `[styles, { top: count + 'px' }]`, `'top: ' + count + 'px'`, `{ 'font-size': '2px' }`,
    `{ color: ok ? 'red' : null }`, 'ok ? styles : null', 'ok && styles', `{ display: ok ? 'flex' : 'block' }`, `{ '--gap': count }`,
    `{ color: ok && 'red' }`, `((odd)) [styles, 'top: 1px']`, `((odd)) { color: 'red !important' }`,
  ],
}

const ATTRIBUTES = {
  attributes: ['3× ', '5× «attribute»', '2× «attribute»«attribute»'],
  attribute: ['4× «fixed»', '3× «bound»', '4× «listener»', '3× «look»', '2× «directive»'],
  fixed: [
    ' id="a"', ' title="a b"', ' data-a', ' hidden', ' tabindex="0"', ' lang=en', ' title="&amp;&quot;"', ' key="k"', ' ref="r"', ' disabled',
    ' title=""', ...words('draggable draggable="true" spellcheck="false" contenteditable translate="no" title="&nbsp;" open', '((odd))')
      .map(form => form.replace(') ', ')  ')),
  ],
  bound: ['8×  :«name»="«value»"', ' :key="«string»"', ' v-bind="«object»"', ' :title.prop="«string»"', '((odd))  :[field]="«value»"'],
  name: [
    ...words('title id data-a aria-label', '2×'),
    ...words('aria-hidden disabled hidden tabindex draggable spellcheck contenteditable href name open readonly value'),
    ...words('lang dir role checked selected width type readOnly required multiple size max', '((odd))'),
  ],
  object: ['attrs', '{ id: «value» }', '{ title: «string», class: text }', '{ style: styles }', 'ok ? attrs : null', '((odd)) [attrs]'],
  look: [' class="a  b"', '2×  :class="«classes»"', ' style="color: green; top: 0"', '2×  :style="«styles»"', ' style="display: inline-block"'],
  listener: [
    '6×  @click«modifier*0-2»="«handler»"', '3×  @keyup«key*0-2»="«handler»"', ' @«event»="«handler»"', ' @click.stop',
    ' v-on="{ click: act }"', '((odd))  @[event]="«handler»"', '((odd))  v-on="{ \'~click\': act }"',
  ],
  event: words('input change keydown mouseup contextmenu my-event myEvent'),
  modifier: [...words('.stop .prevent .self .once .capture .ctrl .exact .left', '2×'), ...words('.native .right .middle .passive .enter', '((odd))')],
  key: [...words('.enter .esc .ctrl .prevent .a .exact .delete', '2×'), ...words('.13 .65 .native .left .once', '((odd))')],
  directive: ['4×  v-show="«flag»"', ' v-once', ' v-cloak', '((odd))  v-mark:a.b="«value»"'],
  childAttributes: ['3× ', '5× «childAttribute»', '2× «childAttribute»«childAttribute»'],
  childAttribute: [
    '4× «attribute»', '3×  :title="«value»"', ' :value="text"', ' @«emitted»«childModifier»="«handler»"', ' @click«childModifier»="act"',
    ' v-model="text"', ' :title.sync="text"', ' v-text="text"', '((odd))  @hook:mounted="$log(1)"',
  ],
  emitted: words('input update:title my-event myEvent change'),
  childModifier: ['5× ', '.native', '.once', '((odd)) .capture'],
}

const MARKUP = {
  root: ['8× <div>«children»</div>', '2× «element»', '«component»', '«control»', '<p v-if="«flag»">«text»</p><b v-else>b</b>'],
  children: ['a', '8× «child»', '4× «gap»«child»«gap»«child»«gap»', ''],
  gap: ['4× ', '2×  ', '2× \n  ', '((odd)) <!-- note -->'],
  text: ['2× word', '4× {{ «shown» }}', ' a  b ', '{{ text }} {{ count }}', '\n  {{ text }}\n', '&nbsp;&lt;&copy;', '((odd)) a < b'],
  child: [
    '4× «text»', '7× «element»', '5× «component»', '4× «conditional»', '3× «repeated»', '4× «control»', '«builtIn»', '«special»',
  ],
  element: ['8× <«=tag»«attributes»>«children»</«=»>', '<«void»«attributes»>', '<p«attributes» v-«content»="«string»"></p>', '<p v-text="«shown»"/>'],
  content: words('text html'),
  tag: [...words('div span', '3×'), ...words('p b a button li label'), ...words('form details fieldset video td h1 my-tag', '((odd))')],
  void: words('br img hr'),
  host: ['5× «tag»', '3× template', '2× «componentName»'],
  conditional: [
    '3× <«=host» v-if="«flag»"«attributes»>«children»</«=»>«otherwise»', '<«=host» v-if="ok">«children»</«=»>«gap»<«=» v-else>«children»</«=»>',
    '<«=host» v-if="ok">«children»</«=»>«gap»<«=» v-if="!ok">«children»</«=»>', '<input v-if="ok"«attributes»><input v-else>',
  ],
  otherwise: ['2× ', '«gap»<«=host» v-else«attributes»>«children»</«=»>', '«gap»<«=host» v-else-if="«flag»">«children»</«=»>«otherwise»'],
  repeated: [
    '4× <«=host» v-for="«loop»"«attributes»>{{ row }}«children»</«=»>', '3× <«=tag» v-for="row in list" :key="row"«attributes»>«children»</«=»>',
    '<i v-for="«loop»" v-if="«rowTest»">{{ row }}</i>«otherwise»', '<tally-mark v-for="row in list" :key="row"/>',
    '<template v-for="row in list"><«stateful» v-if="«rowTest»" :key="row"/></template>',
  ],
  rowTest: ['row', '«flag»'],
  stateful: words('input tally-mark hr'),
  control: [
    '3× <input«type» v-model«cast»="text"«attributes»>', '2× <input«type»«attributes»>', '<input :value="«value»"«attributes»>',
    '<input type="checkbox" v-model="ok"«attributes»>', '<input type="checkbox" value="b" v-model«cast»="list">',
    '<input type="checkbox" v-model="text" true-value="one" false-value="two">', '<input type="radio" value="«choice»" v-model«cast»="text">',
    '<input type="radio" :value="count" v-model="count">', '<input type="checkbox" :checked="«flag»">',
    '<textarea v-model«cast»="user.name"«attributes»></textarea>', '<textarea«attributes»>«text»</textarea>',
    '2× <select v-model«cast»="text"«attributes»>«option*1-3»</select>', '<select multiple v-model="list">«option*1-3»</select>',
    '<select«attributes»>«option*1-2»</select>', '((odd)) <input :type="kind" v-model="text">',
  ],
  type: ['4× ', ' type="text"', ' type="number"', ' type="password"', '((odd))  type="range"'],
  cast: ['4× ', '.trim', '.number', '.lazy'],
  choice: words('one two 12'),
  option: ['<option>«choice»</option>', '<option value="«choice»">a</option>', '<option v-for="row in list" :key="row">{{ row }}</option>', '<option :value="«value»">b</option>'],
  componentName: words('plain-box guard-box text-field push-button tally-mark bare-field PlainBox'),
  component: [
    '5× <«componentName»«childAttributes»/>', '4× <«=box»«childAttributes»>«children»</«=»>', '4× <«=box»>«gap»«fill»«gap»«children»</«=»>',
    '<«=box» v-slot="{ n }">{{ n }}«children»</«=»>', '<component :is="view"«childAttributes»>«children»</component>',
    '<component is="«tag»"«attributes»>«children»</component>', '((odd)) <p is="plain-box">«children»</p>',
  ],
  box: words('plain-box guard-box'),
  fill: [
    '4× <template #head>«children»</template>', '2× <template v-slot:head="{ n }">{{ n }}«children»</template>',
    '2× <template v-if="«flag»" #head>«children»</template>', '<template v-if="ok" #head>a</template><template v-else #head>b</template>',
    '<template #[slotName]>«children»</template>', '<template v-for="row in list" #[slotName]>{{ row }}</template>',
    '((odd)) <b slot="head">«children»</b>', '((odd)) <template slot="head" slot-scope="s">{{ s.n }}</template>',
  ],
  builtIn: [
    '<transition :css="false">«conditional»</transition>', '<transition name="fade"><p v-show="«flag»">a</p></transition>',
    '<keep-alive><tally-mark v-if="«flag»"/>«otherwise»</keep-alive>', '<keep-alive><component :is="view"/></keep-alive>',
    '<transition-group :css="false"«wrapper»><p v-for="row in list" :key="row">{{ row }}</p></transition-group>',
    '<transition :css="false"«attributes»><p v-if="«flag»">a</p></transition>', '<keep-alive«attributes»><tally-mark/></keep-alive>',
    '((odd)) <component :is="ok ? \'transition\' : \'div\'"><p>a</p></component>',
  ],
  wrapper: ['', '2×  tag="ul"'],
  special: [
    '2× <slot«attributes»>«children»</slot>', '<pre>«gap»«text»«gap»</pre>', '<p v-pre«attributes»>«text»</p>',
    '2× <svg«attributes»><circle :r="count"«attributes»/><text>«text»</text></svg>', '<table><tr><td«attributes»>«text»</td></tr></table>',
    '((odd)) <template>«children»</template>',
  ],
}

const GRAMMAR = defineGrammar({ ...EXPRESSIONS, ...ATTRIBUTES, ...MARKUP })

/** @param {import('../oracle/generator/random').Random} random */
function generateSmallTemplate(random) {
  const expansion = new Expansion(GRAMMAR, random, { odd: random.pick([0, 0, 0.5, 1]) }, random.pick([80, 140, 240]))
  return expansion.expand('root')
}

module.exports = { generateSmallTemplate }
