// Elements, text and the shapes of whole templates. ⟦ and ⟧ stand for the delimiters.
const { words } = require('./grammar')

const TEXT = {
  text: ['5× «word»', '6× «interpolation»', '4× «textPiece*2-4»', '2× «blank»«word» «interpolation»«blank»'],
  textPiece: ['4× «word»', '4× «interpolation»', '4× «blank»', '2× «entity»', '2× ((odd)) «oddText»', '((wrong)) «wrongMarkup»'],
  staticText: ['4× «word»', '«blank»«word» «word»«blank»', '«word»«entity»', '((odd)) «oddText»', '⟦ «constant» ⟧'],
  interpolation: [
    '8× ⟦ «expression» ⟧', '2× ⟦«name»⟧', '2× ((vue2)) ⟦ «filtered» ⟧', '((odd)) ⟦«blank»«expression»«blank»⟧',
    '((odd)) ⟦ "«word»" ⟧',
  ],
  blank: ['5×  ', '4× \n  ', '2× \n', '  ', ...['\t', '\r\n', '\r', '\n\n', ' \f ', '\u00a0', '\u3000', '\v', '\ufeff'].map(blank => `((odd)) ${blank}`)],
  maybeBlank: ['3× ', '2× «blank»'],
  entity: [
    ...words('&amp; &lt; &gt; &nbsp; &quot; &#39; &copy; &times;', '2×'),
    ...words(`&#10; &#9; &#32; &#x41; &#X41 &#128512; &#x80; &#0; &#xD800; &#x110000; &apos; &amp &copy &notit; &notin; &foo; &#; &#x;
      &NotEqualTilde; &AMP; &amp;lt; &#123;&#123; &ensp; &#13; &lt= &#x2028;`, '((odd))'),
  ],
  oddText: [...words('" \' \\ ` ${a} $ > & } { }} é 😀 中文 \\n </ --> ]]>'), 'a < b', '\u2028', '\0', '\x7f', '\x1b', '<3'],
  comment: ['4× <!-- «word» -->', '<!--«word»-->', '((odd)) <!---->', '((odd)) <!-- <b> "⟦ a ⟧" \n & -->', '((odd)) <!--[if a]>b<![endif]-->'],
  wrongMarkup: [
    ...words(`⟦ ⟦⟧ </p> </br> </div> </span> <div> <p> <b <!-- <!--> <!---> <!--a--!> <!a> <?a?> </> </1> <![CDATA[a]]> <![if]> <_a/> <a$b/>
      <i/a> </input> <!--a<!--b-->`),
    '<!DOCTYPE html>', '⟦ a<b ⟧', '⟦ a', '<b / >', '<i a=>', '<i></i a="b">', '<i></I >', '<b><i></b></i>', '<i a="b',
  ],
}

const ELEMENTS = {
  root: [
    '10× <div«attributes»>«children»</div>', '5× <div>«child*1-3»</div>', '4× «element»', '2× «component»', '«conditional»',
    '«blank»«element»«blank»', '<div>«staticRun»</div>', '4× ((vue3)) «children»', '((vue3)) «staticRun»', '((vue3)) «child»',
    '((odd)) «comment»«maybeBlank»«element»', '((wrong)) «children»', '2× ((vue3 inert)) <div>«computedRun»</div>',
    '2× ((inert)) <p :title="«rareExpression»"></p>', '((inert)) <p @click="«statement»; «statement»"></p>', '((odd)) <div>«tower»</div>',
  ],
  tower: ['«child»', '3× <b><i><my-comp #a="{ x }"><p v-for="item in list" :key="item"><u v-if="ok">⟦ x ⟧«tower»</u></p></my-comp></i></b>'],
  children: ['«word»', '2× ', '6× «child»', '7× «spacedChild*2-3»«maybeBlank»', '«spacedChild*3-6»'],
  spacedChild: ['«maybeBlank»«child»'],
  child: [
    '9× «text»', '9× «element»', '5× «component»', '4× «conditional»', '4× «repeated»', '3× «control»', '2× «outlet»',
    '3× «staticElement»', '«staticRun»', '«comment»', '2× «builtIn»', '«asset»', '«foreign»', '«raw»', '«structure»',
    '((odd)) <template«attributes»>«children»</template>',
  ],
  element: [
    '12× <«=tag»«attributes»>«children»</«=»>', '2× <«voidTag»«attributes»«voidEnd»', '<«tag»«attributes» />',
    '<«=tag»«attributes» «content»></«=»>',
  ],
  tag: [
    '6× div', '4× span', ...words('p b i a button li ul h1 label section'),
    ...words('DIV Button form details td option center frame my-tag ion-icon a:b', '((odd))'),
  ],
  voidTag: [...words('br hr img input', '2×'), ...words('link meta wbr col keygen BR', '((odd))')],
  voidEnd: ['>', '/>', ' />'],
  host: ['6× «tag»', '3× template', '2× «componentName»', '((odd)) slot'],
  branch: ['<«=host» v-if="«expression»"«maybeKey»«attributes»>«children»</«=»>', '<«=host» v-if="«name»">«children»</«=»>'],
  otherBranch: ['«branchGap»<«=host» v-else-if="«expression»"«attributes»>«children»</«=»>'],
  lastBranch: ['', '2× «branchGap»<«=host» v-else«attributes»>«children»</«=»>', '((odd)) <p v-else v-for="«loop»">«text»</p>'],
  branchGap: ['4× ', '3× «blank»', '«maybeBlank»«comment»«maybeBlank»', '((wrong)) «word»'],
  conditional: ['2× «branch»«lastBranch»', '«branch»«otherBranch*1-2»«lastBranch»'],
  repeated: [
    '6× <«=host» v-for="«loop»"«maybeKey»«attributes»>«children»</«=»>', '<p v-for="«loop»" v-if="«expression»"«maybeKey»>«children»</p>«lastBranch»',
    '<template v-for="«loop»"«maybeKey»>«element»</template>', '((vue2)) <template v-for="«loop»"><p «key»>«text»</p></template>',
    '((vue3)) <«=host» v-for="«loop»"«maybeKey» v-memo="[«name»]">«children»</«=»>',
  ],
  control: [
    '3× <input «model»«attributes»>', '4× <input «inputType» «model»«inputValue»«attributes»>', '<input«inputValue»«attributes»>',
    '<textarea «model»«attributes»></textarea>', '2× <select «model»«attributes»>«option*0-3»</select>',
    '<select multiple v-model="list">«option*1-2»</select>', '((odd)) <input «inputType» «model» v-if="«name»">«lastBranch»',
    '((odd)) <p v-if="a"/><input v-else-if="b" «inputType» «model»>', '((odd)) <video muted«attributes»></video>',
    '((odd)) <input v-for="«loop»" «inputType» «model»>', '((odd)) <textarea«inputValue»«attributes»>«text»</textarea>',
  ],
  inputType: [
    '3× type="checkbox"', '3× type="radio"', ...words('type="text" type="number" type="range"'), '2× :type="kind"', 'v-bind="obj"',
    'type="checkbox" true-value="y" :false-value="«expression»"', '((odd)) :[field]="a"', '((odd)) type', '((wrong)) type="file"',
  ],
  inputValue: ['2× ', ' value="«word»"', ' :value="«expression»"'],
  option: [
    '3× <option«inputValue»>«text»</option>', '<option v-for="«loop»" :value="item">⟦ item ⟧</option>', '<option«attributes»>a</option>',
    '<optgroup label="a">«option*1-2»</optgroup>', '<template v-if="«name»">«option»</template>',
  ],
  structure: [
    '<table><tbody><tr><td«attributes»>«children»</td></tr></tbody></table>', '<table>«row*1-6»</table>', '<p><div>«text»</div></p>',
    '<ul><li>«text»</li>«maybeBlank»<li>«text»</li></ul>', '((vue2)) <ul><li>«text»<li>«text»</ul>', '((vue2)) <div><p>«text»<p>«text»</div>',
  ],
  row: ['3× <tr class="a"><td id="b">«staticText»</td></tr>', '<tr is="«componentName»"></tr>', '((vue3)) <tr is="vue:my-comp"/>'],
  foreign: [
    '3× <svg viewBox="0 0 1 1"«attributes»>«shape*0-3»</svg>', '<svg>«shape*5-7»</svg>', '<math«attributes»><mi>«text»</mi></math>',
    '((odd)) <math><annotation-xml encoding="text/html">«children»</annotation-xml><mtext>«child»</mtext></math>',
    '((odd)) <math><mi><mglyph/></mi><annotation-xml><svg>«shape»</svg></annotation-xml></math>',
  ],
  shape: [
    '4× <path d="M0 0"/>', '2× <circle«attributes»/>', '<g«attributes»>«shape*0-2»</g>', '<text>«text»</text>', '<linearGradient id="a"/>',
    '<foreignObject>«children»</foreignObject>', '<title>«text»</title>', '<a>«text»</a>', '((odd)) <![CDATA[a<b]]>', '((odd)) <desc>«raw»</desc>',
  ],
  raw: [
    '3× <pre«attributes»>«newline»«children»«maybeBlank»</pre>', '2× <textarea«attributes»>«newline»«rawText»</textarea>',
    '2× <«=host» v-pre«attributes»>«children»</«=»>', '((odd)) <pre>«newline»<pre> a </pre>  «text»\n</pre>',
    '((odd)) <«=rawTag»>«rawText»</«=»>', '((odd)) <script type="text/x-template">«rawText»</script>',
  ],
  rawTag: [...words('title noscript iframe xmp TEXTAREA Textarea'), ...words('script style', '((wrong))')],
  rawText: ['«text»', '', '«text»<b>«text»</b>', '((odd)) <!-- a -->«text»', '((odd)) </textareas>'],
  newline: ['2× ', '2× \n', '\n\n', '\r\n'],

  // Vue 3 turns a run into one string from 20 nodes, or from 5 elements with attributes.
  staticRun: ['«staticSibling*5-8»', '<div>«staticSibling*4-7»</div>', '«bareSibling*9-21»', '«staticSibling*4-6»«child»«staticSibling*4-6»'],
  computedRun: ['«computedElement»<i id="a"/><i id="b"/><i id="c"/><i id="d"/>'],
  computedElement: [
    '2× <p id="e">⟦ «computed» ⟧</p>', '2× <p :title="«computed»"/>', '<p :class="«computed»"/>', '<p :style="«computed»"/>',
    '<input :disabled="«computed»">', '<p :hidden="«computed»" :style="[\'top: 0\', «collection»]"/>', '<p id="e" v-text="«computed»"/>',
  ],
  staticSibling: ['<i id="a"></i>', '4× «maybeBlank»<«=tag» «constantAttribute»>«staticChildren»</«=»>', '«staticElement»', '«asset»'],
  bareSibling: ['4× <b>«word»</b>', '<br>', '«staticText»', '«comment»', '«staticElement»'],
  staticElement: [
    '<b>«staticText»</b>', '3× <«=tag»>«staticChildren»</«=»>', '3× <«=tag» «constantAttribute»>«staticChildren»</«=»>',
    '<«voidTag» «constantAttribute»>', '((odd)) <select><option :value="«literal»">a</option></select>',
  ],
  staticChildren: ['3× «staticText»', '2× ', '2× «staticElement»', '2× «staticElement»«maybeBlank»«staticElement»', '«comment»«staticText»'],
  constantAttribute: [
    '6× class="«classText»"', '4× id="«attributeText»"', '5× «staticAttribute»', '2× :«attributeName»="«constant»"', ':class="«constant»"',
    ':style="«constant»"', ':«booleanName»="«literal»"', '((odd)) v-html="«string»"', '((odd)) v-text="«literal»"', '((odd)) «attribute»',
  ],
}

const COMPONENTS = {
  component: [
    '3× <«componentName»«attributes»/>', '4× <«=componentName»«attributes»>«children»</«=»>',
    '6× <«=componentName»«attributes»>«slotChild*1-3»«maybeBlank»</«=»>', '2× <«=componentName» «slotDirective»«attributes»>«children»</«=»>',
    '3× <«componentName» «componentModel»«attributes»/>', '2× <component «is»«attributes»>«slotChild*0-2»</component>',
    '((vue2 inert odd)) <my-comp inline-template«attributes»>«element»</my-comp>', '((wrong)) <my-comp v-slot>«slotChild»</my-comp>',
  ],
  componentName: [
    '5× my-comp', '4× MyComp', '2× other-comp', ...words('Foo foo Foo.Bar obj.a A Sample sample router-link Comp-é Component', '((inert))'),
  ],
  is: ['3× :is="view"', 'is="my-comp"', 'is="div"', ':is="ok ? \'p\' : view"', '((inert)) :is="«expression»"', '((vue3 inert odd)) :is', '((wrong)) '],
  slotChild: [
    '«text»', '7× «maybeBlank»<template «slotDirective»>«children»</template>', '2× «spacedChild»',
    '2× <template v-if="«expression»" «slotDirective»>«children»</template>«slotBranch*0-2»',
    '2× <template v-for="«loop»" #[«loopSlot»]«slotValue»>«children»</template>', '«comment»',
    '5× ((vue2)) «maybeBlank»<«=host» «oldSlot»«attributes»>«children»</«=»>', '((vue2)) <template «oldSlot» v-if="«name»">«children»</template>',
    '((vue2)) <template «oldSlot» v-for="«loop»">«children»</template>', '((odd)) <template «slotDirective»«attributes»>«outlet»</template>',
  ],
  slotBranch: [
    '«branchGap»<template v-else-if="«name»" «slotDirective»>«children»</template>', '«branchGap»<template v-else «slotDirective»>«children»</template>',
  ],
  loopSlot: ['3× item', '«dynamicName»'],
  outlet: ['<slot/>', '2× <slot«outletName»«attributes»></slot>', '2× <slot«outletName» :item="«expression»">«children»</slot>'],
  outletName: ['', '2×  name="«slotName»"', ' :name="«expression»"', '((vue3 odd))  :name', '((odd))  name'],
  builtIn: [
    '2× <«=transition» name="fade"«attributes»>«onlyChild»</«=»>', '<«=transition»><p v-show="«name»">«text»</p></«=»>',
    '2× <«=transitionGroup»«groupTag»«attributes»>«repeated»«spacedChild*0-1»</«=»>', '2× <«=keepAlive»«attributes»>«maybeBlank»«component»</«=»>',
    '((vue3 inert)) <«=teleport» «teleportTarget»«attributes»>«children»</«=»>', '((vue3 inert)) <«=suspense»«attributes»>«slotChild*1-2»</«=»>',
    '((vue3 inert)) <Suspense><template #default>«child»</template><template #fallback>«child»</template></Suspense>',
    '((vue3 inert odd)) <BaseTransition>«children»</BaseTransition>', '((odd)) <transition appear>«onlyChild»</transition>',
  ],
  onlyChild: ['«element»', '«conditional»', '«component»', '«comment»«maybeBlank»«element»', '((wrong)) «children»'],
  transition: ['transition', 'Transition'],
  transitionGroup: ['transition-group', 'TransitionGroup'],
  groupTag: ['', '2×  tag="ul"', ' :tag="kind"'],
  keepAlive: ['keep-alive', 'KeepAlive'],
  teleport: ['teleport', 'Teleport'],
  teleportTarget: ['to="body"', ':to="«name»" disabled', 'to="#a" :disabled="«name»"', '((wrong)) '],
  suspense: ['suspense', 'Suspense'],
}

module.exports = { ...TEXT, ...ELEMENTS, ...COMPONENTS }
