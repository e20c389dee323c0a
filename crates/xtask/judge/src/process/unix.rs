//! Running a program on Unix: resource limits, peak memory, and leaving nothing behind.

use super::{read_tail, Limits, Outcome};
use anyhow::{bail, Context, Result};
use libc::{c_int, pid_t};
use std::io;
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

/// How often the clock and the program's memory are looked at.
const TICK: Duration = Duration::from_millis(4);
/// How often all processes are listed, to add the memory of the program's descendants.
const CENSUS: Duration = Duration::from_millis(100);

/// Keeps the terminal's Ctrl-C from a process, which can then clean up after its parent.
pub fn detach(command: &mut Command) {
    command.process_group(0);
}

pub fn run(mut command: Command, limits: Limits) -> Result<Outcome> {
    os::adopt_orphans();
    detach(&mut command);
    // SAFETY: `confine` makes only system calls, which are safe between fork and exec.
    // Having a hook also makes std fork rather than vfork, after which the child's peak memory
    // would start from all of this process's.
    unsafe { command.pre_exec(move || confine(limits)) };
    let start = Instant::now();
    let mut child = command.spawn()?;
    let pid = child.id() as pid_t;
    let mut stderr = child.stderr.take().context("stderr is not piped")?;
    let exit = os::exit_notice(pid);

    let mut watched =
        [stderr.as_raw_fd(), libc::STDIN_FILENO, exit.as_ref().map_or(-1, AsRawFd::as_raw_fd)];
    let (mut tail, mut peak, mut called_off) = (Vec::new(), 0, false);
    let (mut next_tick, mut next_census) = (TICK, CENSUS);
    let (status, usage) = loop {
        let [has_stderr, hung_up, _] = poll(watched, TICK);
        if has_stderr && !read_tail(&mut stderr, &mut tail) {
            watched[0] = -1;
        }
        called_off |= hung_up;
        if let Some(ended) = reap(pid)? {
            break ended;
        }
        let now = start.elapsed();
        if now >= next_census {
            peak = peak.max(os::descendants().into_iter().map(os::resident).sum());
            next_census = now + CENSUS;
        }
        if now >= next_tick {
            peak = peak.max(os::resident(pid));
            next_tick = now + TICK;
        }
        if called_off || now > limits.time || peak > limits.memory {
            kill(pid);
        }
    };
    let elapsed = start.elapsed();

    kill(-pid);
    // Those that left the process group have become children of the supervisor.
    while reap(-1).is_ok() {
        os::descendants().into_iter().for_each(kill);
    }
    if called_off {
        bail!("interrupted");
    }
    // A pipe holds at most 1 MiB, so this ends even if a survivor still writes to it.
    for _ in 0..64 {
        if !poll([watched[0]], Duration::ZERO)[0] || !read_tail(&mut stderr, &mut tail) {
            break;
        }
    }
    let seconds = |t: libc::timeval| Duration::new(t.tv_sec as u64, t.tv_usec as u32 * 1000);
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Ok(Outcome {
        code: status.code(),
        status: status.to_string(),
        time: elapsed.max(seconds(usage.ru_utime) + seconds(usage.ru_stime)),
        memory: peak.max(usage.ru_maxrss as u64 * unit),
        stderr: String::from_utf8_lossy(&tail).into_owned(),
    })
}

/// Address space stays unlimited: reserving memory that is never touched is free on judges too.
fn confine(limits: Limits) -> io::Result<()> {
    let wanted = [
        (libc::RLIMIT_STACK, limits.memory),
        (libc::RLIMIT_FSIZE, limits.output + 1),
        (libc::RLIMIT_CORE, 0),
    ];
    for (resource, amount) in wanted {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: both calls get a pointer to a live `rlimit`.
        let failed = unsafe {
            libc::getrlimit(resource, &mut limit) != 0 || {
                limit.rlim_cur = limit.rlim_max.min(amount as libc::rlim_t);
                libc::setrlimit(resource, &limit) != 0
            }
        };
        if failed {
            return Err(io::Error::last_os_error());
        }
    }
    os::die_with_parent();
    Ok(())
}

/// Waits until one of `files` is readable or closed, and tells which are. -1 is no file.
fn poll<const N: usize>(files: [RawFd; N], timeout: Duration) -> [bool; N] {
    let mut files = files.map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
    // SAFETY: the pointer and the count describe `files`.
    unsafe { libc::poll(files.as_mut_ptr(), N as libc::nfds_t, timeout.as_millis() as c_int) };
    files.map(|file| file.revents != 0)
}

/// Collects a child if it has ended; -1 means any. It is an error if there is no such child.
fn reap(pid: pid_t) -> io::Result<Option<(ExitStatus, libc::rusage)>> {
    // SAFETY: `rusage` is plain integers, for which zeros are valid.
    let (mut status, mut usage) = (0, unsafe { std::mem::zeroed() });
    // SAFETY: both pointers are to live values of the right types.
    match unsafe { libc::wait4(pid, &mut status, libc::WNOHANG, &mut usage) } {
        -1 => Err(io::Error::last_os_error()),
        0 => Ok(None),
        _ => Ok(Some((ExitStatus::from_raw(status), usage))),
    }
}

/// Kills a process, or the group of a negative `pid`.
fn kill(pid: pid_t) {
    // SAFETY: the call takes no pointers.
    unsafe { libc::kill(pid, libc::SIGKILL) };
}

#[cfg(target_os = "linux")]
mod os {
    use libc::pid_t;
    use procfs::process::{all_processes, Process};
    use std::os::fd::{FromRawFd, OwnedFd, RawFd};

    pub fn adopt_orphans() {
        // SAFETY: this option takes no pointers.
        unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
    }

    pub fn die_with_parent() {
        // SAFETY: this option takes no pointers.
        unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong) };
    }

    /// A file that becomes readable when the process ends.
    pub fn exit_notice(pid: pid_t) -> Option<OwnedFd> {
        // SAFETY: the call takes no pointers, and a descriptor that it returns has no other owner.
        unsafe {
            let fd = libc::syscall(libc::SYS_pidfd_open, pid, 0);
            (fd >= 0).then(|| OwnedFd::from_raw_fd(fd as RawFd))
        }
    }

    pub fn resident(pid: pid_t) -> u64 {
        let memory = Process::new(pid).and_then(|process| process.statm());
        memory.map_or(0, |memory| memory.resident * procfs::page_size())
    }

    pub fn descendants() -> Vec<pid_t> {
        let mut others: Vec<(pid_t, pid_t)> = (all_processes().into_iter().flatten())
            .filter_map(|process| process.ok()?.stat().ok())
            .map(|stat| (stat.pid, stat.ppid))
            .collect();
        let (mut family, mut done) = (vec![std::process::id() as pid_t], 0);
        while let Some(&parent) = family.get(done) {
            family.extend(others.iter().filter(|other| other.1 == parent).map(|other| other.0));
            others.retain(|other| other.1 != parent);
            done += 1;
        }
        family.split_off(1)
    }
}

/// Without `/proc`, memory is known only once the program has ended.
#[cfg(not(target_os = "linux"))]
mod os {
    use libc::pid_t;

    pub fn adopt_orphans() {}

    pub fn die_with_parent() {}

    pub fn exit_notice(_: pid_t) -> Option<std::os::fd::OwnedFd> {
        None
    }

    pub fn resident(_: pid_t) -> u64 {
        0
    }

    pub fn descendants() -> Vec<pid_t> {
        Vec::new()
    }
}
