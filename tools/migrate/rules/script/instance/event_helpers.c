/* The code that takes the place of an instance's events. Each function leaves an object with events of its own, such as
 * a bus, to itself. So a call is right whatever its object turns out to be. */
#include "tools/migrate/rules/script/instance/events.h"

#define NEEDS(...) ((const Helper *const[]){__VA_ARGS__, NULL})

const Helper CREATE_EVENT_BUS = {
    .name = "createEventBus",
    .code = "// What an empty Vue instance was used for: it passes events from senders to listeners.\n"
            "export function createEventBus() {\n"
            "\tconst listeners = new Map();\n"
            "\tconst listenersOf = (event) => listeners.get(event) || [];\n"
            "\tconst bus = {\n"
            "\t\t$on(events, listener) {\n"
            "\t\t\tconst all = [].concat(events);\n"
            "\t\t\tall.forEach((event) => listeners.set(event, [...listenersOf(event), listener]));\n"
            "\t\t\treturn bus;\n"
            "\t\t},\n"
            "\t\t$once(events, listener) {\n"
            "\t\t\tfunction once(...args) {\n"
            "\t\t\t\tbus.$off(events, once);\n"
            "\t\t\t\tlistener.apply(this, args);\n"
            "\t\t\t}\n"
            "\t\t\treturn bus.$on(events, Object.assign(once, { listener }));\n"
            "\t\t},\n"
            "\t\t$off(...args) {\n"
            "\t\t\tconst [events = [], listener] = args.length ? args : [[...listeners.keys()]];\n"
            "\t\t\tconst all = [].concat(events);\n"
            "\t\t\tall.forEach((event) => {\n"
            "\t\t\t\tconst rest = listener ? [...listenersOf(event)] : [];\n"
            "\t\t\t\tconst last = rest.map((each) => each.listener || each).lastIndexOf(listener);\n"
            "\t\t\t\tconst index = rest.includes(listener) ? rest.lastIndexOf(listener) : last;\n"
            "\t\t\t\tif (index >= 0) rest.splice(index, 1);\n"
            "\t\t\t\tlisteners.set(event, rest);\n"
            "\t\t\t});\n"
            "\t\t\treturn bus;\n"
            "\t\t},\n"
            "\t\t$emit(event, ...args) {\n"
            "\t\t\tlistenersOf(event).forEach((listener) => {\n"
            "\t\t\t\ttry {\n"
            "\t\t\t\t\tlistener.apply(this, args);\n"
            "\t\t\t\t} catch (error) {\n"
            "\t\t\t\t\t// One listener that fails does not stop the others, or the sender.\n"
            "\t\t\t\t\t// eslint-disable-next-line no-console\n"
            "\t\t\t\t\tconsole.error(error);\n"
            "\t\t\t\t}\n"
            "\t\t\t});\n"
            "\t\t\treturn bus;\n"
            "\t\t},\n"
            "\t};\n"
            "\treturn bus;\n"
            "}",
};

static const Helper BUS_OF = {
    .name = "busOf",
    .code = "const buses = new WeakMap();\n"
            "const isComponent = (target) => Boolean(target.$ && target.$.proxy);\n"
            "\n"
            "function busOf(target) {\n"
            "\tif (!isComponent(target)) return target;\n"
            "\tif (!buses.has(target.$)) buses.set(target.$, createEventBus());\n"
            "\treturn buses.get(target.$);\n"
            "}",
    .needs = NEEDS(&CREATE_EVENT_BUS),
};

const Helper ON_EVENT = {
    .name = "onEvent",
    .code = "// What vm.$on() was. It hears what is sent with " EMIT_HELPER "().\n"
            "export function onEvent(vm, ...args) {\n"
            "\tconst result = busOf(vm).$on(...args);\n"
            "\treturn isComponent(vm) ? vm : result;\n"
            "}",
    .needs = NEEDS(&BUS_OF),
};

const Helper ONCE_EVENT = {
    .name = "onceEvent",
    .code = "// What vm.$once() was.\n"
            "export function onceEvent(vm, ...args) {\n"
            "\tconst result = busOf(vm).$once(...args);\n"
            "\treturn isComponent(vm) ? vm : result;\n"
            "}",
    .needs = NEEDS(&BUS_OF),
};

const Helper OFF_EVENT = {
    .name = "offEvent",
    .code = "// What vm.$off() was.\n"
            "export function offEvent(vm, ...args) {\n"
            "\tconst result = busOf(vm).$off(...args);\n"
            "\treturn isComponent(vm) ? vm : result;\n"
            "}",
    .needs = NEEDS(&BUS_OF),
};

const Helper EMIT_EVENT = {
    .name = EMIT_HELPER,
    .code = "// Calls vm.$emit(), and then the listeners that were added to vm here.\n"
            "export function " EMIT_HELPER "(vm, ...args) {\n"
            "\tconst result = vm.$emit(...args);\n"
            "\tif (!isComponent(vm)) return result;\n"
            "\tif (!vm.$.isUnmounted) busOf(vm).$emit.apply(vm, args);\n"
            "\treturn vm;\n"
            "}",
    .needs = NEEDS(&BUS_OF),
};
