/* An answer that the source may not give. */
#ifndef DUOVUE_CORE_BASE_FACT_H
#define DUOVUE_CORE_BASE_FACT_H

#include <stdbool.h>

typedef enum { FACT_UNKNOWN, FACT_NO, FACT_YES } Fact;

static inline Fact fact_of(bool holds) { return holds ? FACT_YES : FACT_NO; }
static inline Fact fact_not(Fact fact) { return fact == FACT_UNKNOWN ? fact : fact_of(fact == FACT_NO); }
static inline Fact fact_or(Fact a, Fact b) {
    return a == FACT_YES || b == FACT_YES ? FACT_YES : a == FACT_NO && b == FACT_NO ? FACT_NO : FACT_UNKNOWN;
}
static inline Fact fact_and(Fact a, Fact b) { return fact_not(fact_or(fact_not(a), fact_not(b))); }

#endif
