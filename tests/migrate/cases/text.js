const { markup } = require('../parts')

module.exports = {
  'text-differs': { mends: true, spec: { data: { name: 'Ann' } }, same: '<p>&#123; name } {{ name }}</p>' },
  'preformatted-text': { same: '<template>\n  <pre>one  two</pre>\n</template>' },
  'whitespace-between': { spec: { whitespace: 'collapse', look: page => page.html('collapse').replace(/ ?(<\/?p>) ?/g, '$1') }, same: '<p><b>Name</b>  <i>required</i></p>' },
  'whitespace-in-text': { same: '<p style="white-space: pre-line">One Two</p>' },
  'comment': { spec: { look: markup }, same: '<div>&lt;!-- draft --&gt;<p>Hello</p></div>' },
}
