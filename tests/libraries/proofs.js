// Proves each line of a library's moves, for each tag that it names, under both real generations.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const { after, test } = require('node:test')
const { installedFile, requireIn, sceneOf, window } = require('../../tools/dev/libraries/stage')
const { Trial } = require('./effects')
const { readMoves } = require('./moves')

/** What of an effect a user reads, or else the elements that have the sample. Classes differ between generations. */
const gist = effect => [...new Set(effect.filter(fact => fact.startsWith('+shows')))]

/** The old spelling's effect under each generation, and that of the new spelling. */
async function effects(setup, { tag, renamed, from, verb, to }) {
  const [name, literal] = from.split(/[=~]/), [newName, newLiteral] = verb === '->' && !from.includes('~') ? to.split('=') : [name]
  const older = new Trial(setup, 2, tag, name, [name, newName])
  const newer = new Trial(setup, 3, renamed, name, [name, newName])
  const all = async (of, ofNew) => ({ was: await of(older), left: await of(newer), moved: verb === '->' && await ofNew(newer) })
  if (name === 'v-model') return { was: await older.emitted(), left: await newer.emitted() }
  if (name[0] === '@') {
    const heard = (trial, event) => trial.ofListener(event.slice(1), trial === newer ? trial.scene.given[newName] : {})
    return all(trial => heard(trial, name), trial => heard(trial, newName))
  }
  if (name.includes(':')) {
    const ofParameter = (trial, member) => {
      const [slot, parameter] = member.split(':')
      return trial.facts({ slots: `<template ${slot}="{ ${parameter} }"><i :title="typeof ${parameter}" /></template>` })
        .then(facts => facts.filter(fact => fact.startsWith('i[title=') && fact !== 'i[title=undefined]').map(fact => `+shows ${fact}`))
    }
    return all(trial => ofParameter(trial, name), trial => ofParameter(trial, newName))
  }
  if (name[0] === '#') return all(trial => trial.ofSlot(name.slice(1)), trial => trial.ofSlot(newName.slice(1)))
  const value = literal && !literal.includes('*') ? literal : sceneOf(setup, tag).samples[name] ?? true
  const newValue = from.includes('~') ? to : newLiteral ?? value
  const found = await all(trial => trial.ofProp(name, value), trial => trial.ofProp(newName, newValue))
  // What a component does not take lands on its root as an attribute.
  const isStray = fact => fact.includes(`[${name}=`)
  return verb === 'stays' || found.was.some(isStray) ? found : { ...found, left: found.left.filter(fact => !isStray(fact)) }
}

async function proveNeedless(setup, { tag, renamed, from }) {
  const [name, value = true] = from.split('='), older = new Trial(setup, 2, tag, name), newer = new Trial(setup, 3, renamed, name)
  const wanted = await older.facts({ props: { [name]: value } })
  assert.notDeepEqual(await older.facts({}), wanted)
  assert.deepEqual(await newer.facts({}), wanted)
  assert.deepEqual(await newer.facts({ props: { [name]: value } }), wanted)
}

async function proveDefault(setup, { tag, renamed, from }) {
  const [name, value] = from.split('='), newer = new Trial(setup, 3, renamed, name, [name])
  const wanted = await new Trial(setup, 2, tag, name, [name]).facts({})
  assert.notDeepEqual(await newer.facts({}), wanted)
  assert.deepEqual(await newer.facts({ props: { [name]: value } }), wanted)
}

async function proveMember(setup, move) {
  if (move.verb === 'was-default') return proveDefault(setup, move)
  if (move.verb === 'needless') return proveNeedless(setup, move)
  const { was, left, moved } = await effects(setup, move)
  const seen = JSON.stringify({ was, left, moved })
  assert.ok(was.length, `it does nothing in the old generation: ${seen}`)
  if (move.verb === '->') {
    assert.ok(moved.length || setup.defaults?.includes(move.to), `the new spelling does nothing: ${seen}`)
    assert.ok(!moved.some(fact => fact.startsWith('+complains')), `the new spelling is refused: ${seen}`)
    assert.notDeepEqual(left, moved, `the old spelling still works: ${seen}`)
    assert.deepEqual(gist(moved), gist(was), `the new spelling shows something else: ${seen}`)
  } else if (move.verb === 'stays') {
    assert.ok(was.some(fact => left.includes(fact)), `it does something else now: ${seen}`)
  } else {
    const isLost = !left.length || left.some(fact => fact.startsWith('+complains')) || String(gist(left)) !== String(gist(was)) || (move.from.includes('*') && !was.some(fact => left.includes(fact) && fact.includes(move.from.split(/[=*]/)[1])))
    assert.ok(isLost, `it still works: ${seen}`)
  }
}

async function proveTag(setup, { tag, renamed, verb }) {
  const shown = (generation, name) => new Trial(setup, generation, name, name).facts({ content: '<b>probe</b>' })
  const was = await shown(2, tag), left = await shown(3, tag)
  assert.ok(!was.some(fact => fact.startsWith('complains')), String(was))
  const isGone = left.some(fact => fact.startsWith('complains Failed to resolve'))
  const { measures } = sceneOf(setup, tag)
  assert.ok(measures[tag] ? String(left) !== String(was) : isGone, `it is still there: ${left}`)
  if (verb !== '->') return
  const moved = await shown(3, renamed)
  assert.ok(!moved.some(fact => fact.startsWith('complains')), String(moved))
  if (was.includes('shows probe')) assert.ok(moved.includes('shows probe'))
}

/** A class is proved by the style sheets. */
function proveClass(setup, { from, verb }) {
  const defines = (generation, name) => new RegExp(`(?<![\\w-])\\${name.replace('*', '(red|search|secondary|right)')}[ ,{:]`)
    .test(fs.readFileSync(installedFile(generation, setup.styles[generation - 2]), 'utf8'))
  assert.deepEqual([defines(2, from), defines(3, from)], [true, verb === 'stays'])
}

/** A function is proved by what the two packages export. */
function proveCall(setup, { from }) {
  const exported = generation => from.split('.').reduce((value, key) => value?.[key], requireIn(generation)(setup.packages[generation - 2]))
  assert.deepEqual([typeof exported(2), typeof exported(3)], ['function', 'undefined'])
}

function proveMoves(name) {
  // A menu that was left open asks for animation frames without end.
  after(() => window.close())
  const setup = require(`../../tools/dev/libraries/setups/${name}`)
  for (const move of readMoves(name)) {
    const prove = !move.from ? proveTag : move.tag === '()' ? proveCall : move.from[0] === '.' ? proveClass : proveMember
    test(`${move.tag} ${move.from ?? ''} ${move.verb}`, () => prove(setup, move))
  }
}

module.exports = { proveMoves }
