/* jemalloc reads its options from this. Linking the library is what makes it the program's allocator. */
extern const char *malloc_conf;
