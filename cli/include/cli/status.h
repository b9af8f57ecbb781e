/* The exit statuses of tracedump and tracereplay. The larger of two is the worse. */
#ifndef CLI_STATUS_H
#define CLI_STATUS_H

enum cli_status {
    STATUS_OK = 0,
    STATUS_CHECK_FAILED = 1, /* a regression, or a replay that differs */
    STATUS_ERROR = 2         /* bad usage or unreadable input */
};

#endif
