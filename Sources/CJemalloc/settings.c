#include "settings.h"

/* By default jemalloc keeps address space that it no longer uses, which counts against a limit on a
 * process's data. And it hands back a block of 8 MiB or more at once, so that each of the largest
 * answers would wait for fresh pages. */
const char *malloc_conf = "retain:false,oversize_threshold:134217728";
