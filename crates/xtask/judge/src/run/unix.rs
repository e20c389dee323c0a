//! A process on Unix: resource limits, peak memory, and leaving nothing behind.

use super::job::{Ending, Limits};
use rustix::event::{poll, PollFd, PollFlags};
use rustix::process::{getrlimit, kill_process, kill_process_group, setrlimit, wait};
use rustix::process::{Pid, Resource, Rlimit, Signal, WaitOptions};
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

/// Keeps the terminal's Ctrl-C from a process, which can then clean up after its parent.
pub fn detach(command: &mut Command) {
    command.process_group(0);
}

/// Ends this process, which was detached, and all that it started and did not detach.
pub fn kill_own_tree() {
    rustix::process::kill_current_process_group(Signal::KILL).ok();
}

pub struct Process {
    pub child: Child,
    pub start: Instant,
    pid: Pid,
    /// Readable once the process has ended, where the system has such a thing.
    exit_notice: Option<OwnedFd>,
}

impl Process {
    pub fn spawn(mut command: Command, limits: Limits) -> io::Result<Self> {
        os::adopt_orphans();
        detach(&mut command);
        // SAFETY: `confine` makes only system calls, which are safe between fork and exec.
        // Having a hook also makes std fork rather than vfork, after which the child's peak memory
        // would start from all of this process's.
        unsafe { command.pre_exec(move || confine(limits)) };
        let start = Instant::now();
        let child = command.spawn()?;
        let pid = Pid::from_child(&child);
        Ok(Self { child, start, pid, exit_notice: os::exit_notice(pid) })
    }

    /// Collects the process if it has ended, and kills the rest of its group.
    pub fn try_wait(&mut self) -> io::Result<Option<Ending>> {
        // SAFETY: `rusage` is plain integers, for which zeros are valid.
        let (mut status, mut usage) = (0, unsafe { std::mem::zeroed::<libc::rusage>() });
        // SAFETY: both pointers are to live values of the right types. rustix has no `wait4`.
        match unsafe {
            libc::wait4(self.pid.as_raw_nonzero().get(), &mut status, libc::WNOHANG, &mut usage)
        } {
            -1 => return Err(io::Error::last_os_error()),
            0 => return Ok(None),
            _ => _ = kill_process_group(self.pid, Signal::KILL),
        }
        let time = |t: libc::timeval| Duration::new(t.tv_sec as u64, t.tv_usec as u32 * 1000);
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        Ok(Some(Ending {
            status: ExitStatus::from_raw(status),
            processor_time: Some(time(usage.ru_utime) + time(usage.ru_stime)),
            memory: Some(usage.ru_maxrss as u64 * unit),
        }))
    }

    pub fn kill(&mut self) {
        kill_process(self.pid, Signal::KILL).ok();
    }

    pub fn resident(&self) -> u64 {
        os::resident(self.pid)
    }

    pub fn resident_with_descendants(&self, partner: Option<u32>) -> u64 {
        os::descendants(partner.and_then(|id| Pid::from_raw(id as i32)))
            .into_iter()
            .map(os::resident)
            .sum()
    }
}

/// Waits until one of `processes` ends, or for `most`.
pub fn pause(processes: &[&Process], most: Duration) {
    let notices = processes.iter().filter_map(|process| process.exit_notice.as_ref());
    let mut notices: Vec<PollFd> = notices.map(|fd| PollFd::new(fd, PollFlags::IN)).collect();
    let most = if notices.len() < processes.len() { most / 4 } else { most };
    poll(&mut notices, most.try_into().ok().as_ref()).ok();
}

/// Kills those that left their process group, and so became children of this process.
pub fn sweep() {
    while wait(WaitOptions::NOHANG).is_ok() {
        os::descendants(None).into_iter().for_each(|pid| _ = kill_process(pid, Signal::KILL));
    }
}

/// Address space stays unlimited: reserving memory that is never touched is free on judges too.
fn confine(limits: Limits) -> io::Result<()> {
    // macOS refuses this to a process that was linked with a stack size, as all of ours are there.
    limit(Resource::Stack, limits.stack.min(limits.memory)).ok();
    limit(Resource::Fsize, limits.output + 1)?;
    limit(Resource::Core, 0)?;
    os::die_with_parent();
    Ok(())
}

fn limit(resource: Resource, amount: u64) -> io::Result<()> {
    let maximum = getrlimit(resource).maximum;
    let current = Some(amount.min(maximum.unwrap_or(amount)));
    Ok(setrlimit(resource, Rlimit { current, maximum })?)
}

#[cfg(target_os = "linux")]
mod os {
    use rustix::process::{self, getpid, Pid, PidfdFlags, Signal};
    use std::os::fd::OwnedFd;

    pub fn adopt_orphans() {
        process::set_child_subreaper(Some(getpid())).ok();
    }

    pub fn die_with_parent() {
        process::set_parent_process_death_signal(Some(Signal::KILL)).ok();
    }

    pub fn exit_notice(pid: Pid) -> Option<OwnedFd> {
        process::pidfd_open(pid, PidfdFlags::empty()).ok()
    }

    /// A number from the kernel's table of a process, unless that has ended.
    fn status(pid: Pid, key: &str) -> Option<u64> {
        let table = std::fs::read(format!("/proc/{}/status", pid.as_raw_nonzero())).ok()?;
        let table = String::from_utf8_lossy(&table);
        table
            .lines()
            .find_map(|line| line.strip_prefix(key))?
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    }

    pub fn resident(pid: Pid) -> u64 {
        status(pid, "VmRSS:").map_or(0, |kilobytes| kilobytes << 10)
    }

    /// Those of this process, but for `excluded` and its own.
    pub fn descendants(excluded: Option<Pid>) -> Vec<Pid> {
        let mut others: Vec<(Pid, Pid)> =
            (std::fs::read_dir("/proc").into_iter().flatten().flatten())
                .filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?))
                .filter_map(|pid| Some((pid, Pid::from_raw(status(pid, "PPid:")? as i32)?)))
                .filter(|&(pid, _)| Some(pid) != excluded)
                .collect();
        let (mut family, mut done) = (vec![getpid()], 0);
        while let Some(&parent) = family.get(done) {
            family.extend(others.extract_if(.., |other| other.1 == parent).map(|other| other.0));
            done += 1;
        }
        family.split_off(1)
    }
}

/// Without `/proc`, only the process itself and its group are known.
#[cfg(not(target_os = "linux"))]
mod os {
    use rustix::process::Pid;

    pub fn adopt_orphans() {}

    pub fn die_with_parent() {}

    pub fn exit_notice(_: Pid) -> Option<std::os::fd::OwnedFd> {
        None
    }

    #[cfg(target_os = "macos")]
    pub fn resident(pid: Pid) -> u64 {
        // SAFETY: `proc_taskinfo` is plain integers, for which zeros are valid.
        let mut task = unsafe { std::mem::zeroed::<libc::proc_taskinfo>() };
        let (pid, size) = (pid.as_raw_nonzero().get(), size_of_val(&task) as i32);
        // SAFETY: `task` has the type that the flavour names, and `size` is its size.
        unsafe { libc::proc_pidinfo(pid, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size) };
        task.pti_resident_size
    }

    #[cfg(not(target_os = "macos"))]
    pub fn resident(_: Pid) -> u64 {
        0
    }

    pub fn descendants(_: Option<Pid>) -> Vec<Pid> {
        Vec::new()
    }
}
