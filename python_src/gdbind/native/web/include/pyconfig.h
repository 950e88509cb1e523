/* CPython's configuration for a browser. It is written out because `configure` needs a Unix, and
 * would find processes, sockets and much else that a game would then carry for nothing. */
#ifndef Py_PYCONFIG_H
#define Py_PYCONFIG_H

#define _GNU_SOURCE 1
#define _PYTHONFRAMEWORK ""
#define RETSIGTYPE void
#define WITH_FREELISTS 1
#define WITH_PYMALLOC 1

/* wasm32 */
#define ALIGNOF_LONG 4
#define ALIGNOF_MAX_ALIGN_T 8
#define ALIGNOF_SIZE_T 4
#define DOUBLE_IS_LITTLE_ENDIAN_IEEE754 1
#define SIZEOF_DOUBLE 8
#define SIZEOF_FLOAT 4
#define SIZEOF_FPOS_T 16
#define SIZEOF_INT 4
#define SIZEOF_LONG 4
#define SIZEOF_LONG_DOUBLE 16
#define SIZEOF_LONG_LONG 8
#define SIZEOF_OFF_T 8
#define SIZEOF_PID_T 4
#define SIZEOF_PTHREAD_KEY_T 4
#define SIZEOF_PTHREAD_T 4
#define SIZEOF_SHORT 2
#define SIZEOF_SIZE_T 4
#define SIZEOF_TIME_T 8
#define SIZEOF_UINTPTR_T 4
#define SIZEOF_VOID_P 4
#define SIZEOF_WCHAR_T 4
#define SIZEOF__BOOL 1

/* The C library */
#define HAVE_ALLOCA_H 1
#define HAVE_CLOCK_T 1
#define HAVE_ERRNO_H 1
#define HAVE_GETENTROPY 1
#define HAVE_LANGINFO_H 1
#define HAVE_MBRTOWC 1
#define HAVE_MEMRCHR 1
#define HAVE_SETLOCALE 1
#define HAVE_SIGNAL_H 1
#define HAVE_SSIZE_T 1
#define HAVE_SYS_TYPES_H 1
#define HAVE_UNISTD_H 1
#define HAVE_WCHAR_H 1
#define HAVE_WMEMCMP 1

/* Mathematics */
#define HAVE_ACOSH 1
#define HAVE_ASINH 1
#define HAVE_ATANH 1
#define HAVE_ERF 1
#define HAVE_ERFC 1
#define HAVE_EXPM1 1
#define HAVE_LOG1P 1
#define HAVE_LOG2 1

/* Time */
#define HAVE_CLOCK 1
#define HAVE_CLOCK_GETRES 1
#define HAVE_CLOCK_GETTIME 1
#define HAVE_NANOSLEEP 1
#define HAVE_STRFTIME 1
#define HAVE_STRUCT_TM_TM_ZONE 1
#define HAVE_SYS_TIME_H 1
#define HAVE_SYS_TIMES_H 1
#define HAVE_TIMEGM 1

/* Files */
#define HAVE_CHMOD 1
#define HAVE_DIRENT_D_TYPE 1
#define HAVE_DIRENT_H 1
#define HAVE_DUP2 1
#define HAVE_FCNTL_H 1
#define HAVE_FSYNC 1
#define HAVE_FTRUNCATE 1
#define HAVE_GETPID 1
#define HAVE_LARGEFILE_SUPPORT 1
#define HAVE_LSTAT 1
#define HAVE_OPENDIR 1
#define HAVE_READLINK 1
#define HAVE_STAT_TV_NSEC 1
#define HAVE_SYS_STAT_H 1
#define HAVE_UTIMES 1

/* Threads. A template without them has stubs for these. */
#define HAVE_PTHREAD_H 1
#define POSIX_SEMAPHORES_NOT_ENABLED 1

#endif
