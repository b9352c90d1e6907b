#include <curl/curl.h>

// Swift cannot call a variadic function, so each type of option has one of its own.

static inline CURLcode vacancy_curl_set_number(CURL *easy, CURLoption option, long value) {
  return curl_easy_setopt(easy, option, value);
}

static inline CURLcode vacancy_curl_set_text(CURL *easy, CURLoption option, const char *value) {
  return curl_easy_setopt(easy, option, value);
}

static inline CURLcode vacancy_curl_set_pointer(CURL *easy, CURLoption option, const void *value) {
  return curl_easy_setopt(easy, option, value);
}

static inline CURLcode vacancy_curl_on_data(CURL *easy, curl_write_callback callback) {
  return curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, callback);
}

static inline CURLcode vacancy_curl_on_socket(CURL *easy, curl_opensocket_callback callback) {
  return curl_easy_setopt(easy, CURLOPT_OPENSOCKETFUNCTION, callback);
}

static inline void vacancy_curl_on_progress(CURL *easy, void *context,
                                            curl_xferinfo_callback callback) {
  curl_easy_setopt(easy, CURLOPT_XFERINFOFUNCTION, callback);
  curl_easy_setopt(easy, CURLOPT_XFERINFODATA, context);
  curl_easy_setopt(easy, CURLOPT_NOPROGRESS, 0L);
}

// The callback gets each line that is sent or received, and nothing is printed.
static inline void vacancy_curl_on_trace(CURL *easy, void *context, curl_debug_callback callback) {
  curl_easy_setopt(easy, CURLOPT_DEBUGFUNCTION, callback);
  curl_easy_setopt(easy, CURLOPT_DEBUGDATA, context);
  curl_easy_setopt(easy, CURLOPT_VERBOSE, 1L);
}

static inline long vacancy_curl_status(CURL *easy) {
  long status = 0;
  curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &status);
  return status;
}

// Seconds, whether Retry-After gives those or a date, and 0 without it.
static inline long vacancy_curl_retry_after(CURL *easy) {
  curl_off_t seconds = 0;
  curl_easy_getinfo(easy, CURLINFO_RETRY_AFTER, &seconds);
  return (long)seconds;
}

// Null unless the answer is a redirect. The text belongs to the handle.
static inline const char *vacancy_curl_redirect(CURL *easy) {
  char *url = NULL;
  curl_easy_getinfo(easy, CURLINFO_REDIRECT_URL, &url);
  return url;
}

static inline CURLMcode vacancy_curl_keep_connections(CURLM *multi, long count) {
  return curl_multi_setopt(multi, CURLMOPT_MAXCONNECTS, count);
}
