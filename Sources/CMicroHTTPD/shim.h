#include <linux/memfd.h>
#include <malloc.h>
#include <microhttpd.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Swift can call neither variadic functions nor those that glibc declares only for _GNU_SOURCE. */

typedef void *(*shim_target_callback)(void *context, const char *target, struct MHD_Connection *connection);

/* A daemon with no thread and no listening socket of its own. Every callback is given `context`. */
static inline struct MHD_Daemon *shim_start(void *context, unsigned connections, size_t memory_each,
                                            MHD_NotifyConnectionCallback on_connection, shim_target_callback on_target,
                                            MHD_AccessHandlerCallback on_request,
                                            MHD_RequestCompletedCallback on_completion) {
  return MHD_start_daemon(MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
                          on_request, context,
                          MHD_OPTION_CONNECTION_LIMIT, connections,
                          MHD_OPTION_CONNECTION_MEMORY_LIMIT, memory_each,
                          MHD_OPTION_NOTIFY_CONNECTION, on_connection, context,
                          MHD_OPTION_URI_LOG_CALLBACK, on_target, context,
                          MHD_OPTION_NOTIFY_COMPLETED, on_completion, context,
                          /* The program ignores SIGPIPE. Unless it is told so, the library never uses sendfile. */
                          MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1,
                          MHD_OPTION_END);
}

static inline int shim_epoll(struct MHD_Daemon *daemon) {
  return MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
}

static inline int shim_socket(struct MHD_Connection *connection) {
  return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static inline const struct sockaddr *shim_peer(struct MHD_Connection *connection) {
  return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
}

static inline void *shim_connection_context(struct MHD_Connection *connection) {
  return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static inline int shim_accept(int listener, struct sockaddr *peer, socklen_t *length) {
  return (int)syscall(SYS_accept4, listener, peer, length, SOCK_NONBLOCK | SOCK_CLOEXEC);
}

static inline int shim_eventfd(void) { return eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC); }

static inline enum MHD_Result shim_add_header(void *response, enum MHD_ValueKind kind, const char *name,
                                              const char *value) {
  return MHD_add_response_header((struct MHD_Response *)response, name, value);
}

/* A response with the headers of another, and with these bytes in a file in memory. NULL if there is no room for one. */
static inline struct MHD_Response *shim_copy_to_file(struct MHD_Response *original, const void *body, size_t size) {
  int file = (int)syscall(SYS_memfd_create, "response", MFD_CLOEXEC);
  if (file < 0) return NULL;
  struct MHD_Response *copy = write(file, body, size) == (ssize_t)size ? MHD_create_response_from_fd(size, file) : NULL;
  if (copy) {
    MHD_get_response_headers(original, shim_add_header, copy);
  } else {
    close(file);
  }
  return copy;
}
