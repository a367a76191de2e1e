// The size of llvm::Statistic, and so of every pass that has one, depends on
// NDEBUG. Code that is linked with stock's objects must see their layout,
// although it is compiled with assertions.

#pragma GCC system_header

#pragma push_macro("NDEBUG")
#undef NDEBUG
#define NDEBUG
#include_next "llvm/ADT/Statistic.h"
#pragma pop_macro("NDEBUG")
