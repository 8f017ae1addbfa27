// Read before tree-sitter's own sources.
#include <stdio.h>

// Its logging is never switched on, and would bring printf into the module.
#define snprintf(...) 0
#define fprintf(...) 0
#define fputs(...) 0
#define fputc(...) 0
