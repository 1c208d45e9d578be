"""System call numbers as name:x86_64:aarch64, from the kernel's headers. Empty: no such call."""

# They act on the process itself, on what it has open, or on paths that the file rules guard.
ALLOWED = """
read:0:63 write:1:64 readv:19:65 writev:20:66 pread64:17:67 pwrite64:18:68 lseek:8:62 close:3:57
close_range:436:436 dup:32:23 dup2:33: dup3:292:24 pipe:22: pipe2:293:59 sendfile:40:71 stat:4:
fstat:5:80 lstat:6: newfstatat:262:79 statx:332:291 access:21: faccessat:269:48
faccessat2:439:439 readlink:89: readlinkat:267:78 getdents64:217:61 getcwd:79:17 chdir:80:49
fchdir:81:50 mkdir:83: mkdirat:258:34 rmdir:84: unlink:87: unlinkat:263:35 rename:82:
renameat:264:38 renameat2:316:276 ftruncate:77:46 umask:95:166 mmap:9:222 munmap:11:215
mremap:25:216 mprotect:10:226 madvise:28:233 msync:26:227 brk:12:214 futex:202:98
set_robust_list:273:99 rseq:334:293 sched_yield:24:124 sched_getaffinity:204:123 exit:60:93
exit_group:231:94 rt_sigaction:13:134 rt_sigprocmask:14:135 rt_sigreturn:15:139
rt_sigtimedwait:128:137 sigaltstack:131:132 restart_syscall:219:128 pause:34: alarm:37:
setitimer:38:103 getitimer:36:102 nanosleep:35:101 clock_nanosleep:230:115 clock_gettime:228:113
clock_getres:229:114 gettimeofday:96:169 time:201: times:100:153 getrusage:98:165 poll:7:
ppoll:271:73 select:23: pselect6:270:72 epoll_create1:291:20 epoll_ctl:233:21 epoll_wait:232:
epoll_pwait:281:22 sendto:44:206 recvfrom:45:207 getsockname:51:204 getpid:39:172
getppid:110:173 gettid:186:178 getuid:102:174 geteuid:107:175 getgid:104:176 getegid:108:177
getrlimit:97:163 uname:63:160 sysinfo:99:179 getrandom:318:278 getgroups:115:158 statfs:137:43
fstatfs:138:44
"""

# They succeed and do nothing, so that copying a file works and yet no mode, owner or date changes.
IGNORED = """
chmod:90: fchmod:91:52 fchmodat:268:53 utimensat:280:88 fsync:74:82 fdatasync:75:83 flock:73:32
chown:92: fchown:93:55 lchown:94: fchownat:260:54
"""

# They fail as on a file system that lacks them, which libraries expect and work around.
UNSUPPORTED = """
setxattr:188:5 lsetxattr:189:6 fsetxattr:190:7 getxattr:191:8 lgetxattr:192:9 fgetxattr:193:10
listxattr:194:11 llistxattr:195:12 flistxattr:196:13 fallocate:285:47 copy_file_range:326:285
"""

# They depend on their arguments.
CONDITIONAL = """
open:2: openat:257:56 clone:56:220 clone3:435:435 fcntl:72:25 ioctl:16:29 prlimit64:302:261
socketpair:53:199
"""


def numbers(table: str, machine: str) -> dict[str, int]:
    column = ("x86_64", "aarch64").index(machine) + 1
    rows = [entry.split(":") for entry in table.split()]
    return {row[0]: int(row[column]) for row in rows if row[column]}
