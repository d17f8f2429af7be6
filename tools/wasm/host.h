#ifndef DUOVUE_TOOLS_WASM_HOST_H
#define DUOVUE_TOOLS_WASM_HOST_H

/* Marks a function of tools/node/lib/wasm. */
#ifdef __wasm__
#define FROM_HOST __attribute__((import_module("env")))
#else
#define FROM_HOST
#endif

#endif
