#include "settings.h"

/* By default jemalloc keeps address space that it no longer uses, which counts against a limit on a process's data. */
const char *malloc_conf = "retain:false";
