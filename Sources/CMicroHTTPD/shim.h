#include <microhttpd.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdbool.h>
#include <sys/epoll.h>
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

/* EPOLLRDHUP has the value of POLLRDHUP. A socket that has been reset is reported whatever is asked for. */
static inline bool shim_has_hung_up(int socket) {
  struct pollfd watched = {.fd = socket, .events = EPOLLRDHUP};
  return poll(&watched, 1, 0) > 0;
}

/* glibc's `struct tcp_info` ends before `tcpi_bytes_acked`, and the kernel's header clashes with glibc's. */
static inline uint64_t shim_bytes_acknowledged(int socket) {
  struct {
    char earlier_fields[120];
    uint64_t bytes_acked;
  } info = {0};
  socklen_t length = sizeof info;
  getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &length);
  return info.bytes_acked;
}

static inline int shim_eventfd(void) { return eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC); }
