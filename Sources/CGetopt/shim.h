#include <getopt.h>

struct vacancy_option {
  int code;
  int next;
  const char *value;
};

/* getopt_long answers through globals, which Swift 6 does not let a program read. */
static inline struct vacancy_option vacancy_getopt(int count, char *const *words, const char *letters,
                                                   const struct option *options) {
  int code = getopt_long(count, words, letters, options, 0);
  return (struct vacancy_option){code, optind, optarg};
}
