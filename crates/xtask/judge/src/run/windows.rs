//! A process on Windows: its job object, peak memory, and leaving nothing behind.
//!
//! The job gets no memory limit, which would count memory that is reserved and never touched.

use super::job::{Ending, Limits};
use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};
use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JobObjectBasicProcessIdList,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
};
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    GetProcessTimes, OpenProcess, WaitForMultipleObjects, CREATE_NEW_PROCESS_GROUP,
    CREATE_SUSPENDED, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_VM_READ,
};

/// The exit status of what the judge kills. No checker or interactor rules by it.
const KILLED: u32 = 137;
/// How long killed processes get to let go of their files.
const DYING: Duration = Duration::from_secs(2);
/// How many processes of a job are listed at most.
const MOST_MEMBERS: usize = 1024;

#[link(name = "ntdll")]
extern "system" {
    /// std keeps the handle of a child's first thread, which `ResumeThread` would need.
    fn NtResumeProcess(process: RawHandle) -> i32;
}

/// Keeps the terminal's Ctrl-C from a process, which can then clean up after its parent.
pub fn detach(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// Ends this process and all that it started.
pub fn kill_own_tree() {
    let own = std::process::id().to_string();
    Command::new("taskkill").args(["/F", "/T", "/PID", &own]).output().ok();
}

pub struct Process {
    pub child: Child,
    /// Creating a process is slow here, and is not the program's work.
    pub start: Instant,
    job: JobObject,
}

impl Process {
    /// It starts suspended, so that it can start nothing before it is in its job.
    pub fn spawn(mut command: Command, _: Limits) -> io::Result<Self> {
        let job = JobObject::create()?;
        let mut child =
            command.creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED).spawn()?;
        let start = Instant::now();
        job.admit_and_resume(&child).inspect_err(|_| _ = child.kill())?;
        Ok(Self { child, start, job })
    }

    /// Collects the process if it has ended, and kills the rest of its job.
    pub fn try_wait(&mut self) -> io::Result<Option<Ending>> {
        let Some(status) = self.child.try_wait()? else { return Ok(None) };
        let memory = memory(&self.child).map(|counters| counters.PeakWorkingSetSize as u64);
        let processor_time = processor_time(&self.child);
        self.kill();
        let start = Instant::now();
        while !self.job.members().is_empty() && start.elapsed() < DYING {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(Some(Ending { status, processor_time, memory: memory.filter(|&peak| peak > 0) }))
    }

    pub fn kill(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.0.as_raw_handle(), KILLED) };
    }

    pub fn resident(&self) -> u64 {
        memory(&self.child).map_or(0, |counters| counters.PeakWorkingSetSize as u64)
    }

    /// A partner is in a job of its own.
    pub fn resident_with_descendants(&self, _partner: Option<u32>) -> u64 {
        let members = self.job.members().into_iter().filter_map(|id| memory(&open(id)?));
        members.map(|counters| counters.WorkingSetSize as u64).sum()
    }
}

/// Waits until one of `processes` ends, or for `most`.
pub fn pause(processes: &[&Process], most: Duration) {
    let handles: Vec<RawHandle> =
        processes.iter().map(|process| process.child.as_raw_handle()).collect();
    // SAFETY: the count is that of the handles, which are open.
    unsafe {
        WaitForMultipleObjects(handles.len() as u32, handles.as_ptr(), 0, most.as_millis() as u32)
    };
}

/// Nothing can leave its job.
pub fn sweep() {}

/// A process and all that it starts. They die when the handle closes, however the judge ends.
struct JobObject(OwnedHandle);

impl JobObject {
    fn create() -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the result is null or a new handle.
        let handle = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(null(), null())) };
        let job = Self(handle.try_into().map_err(|_| io::Error::last_os_error())?);
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // Without the second, a crash waits for someone to close its dialog.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the handle is open, and `limits` has the type that `class` names.
        check(unsafe {
            SetInformationJobObject(job.0.as_raw_handle(), class, (&raw const limits).cast(), size)
        })?;
        Ok(job)
    }

    fn admit_and_resume(&self, child: &Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        check(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), child.as_raw_handle()) })?;
        // SAFETY: the handle is open.
        match unsafe { NtResumeProcess(child.as_raw_handle()) } {
            0.. => Ok(()),
            status => Err(io::Error::other(format!("cannot resume it: status {status:#x}"))),
        }
    }

    /// The ids of those that are running.
    fn members(&self) -> Vec<u32> {
        /// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its ids.
        #[repr(C)]
        struct List {
            assigned: u32,
            listed: u32,
            ids: [usize; MOST_MEMBERS],
        }
        let mut list = List { assigned: 0, listed: 0, ids: [0; MOST_MEMBERS] };
        let (job, class) = (self.0.as_raw_handle(), JobObjectBasicProcessIdList);
        let size = size_of::<List>() as u32;
        // SAFETY: the handle is open, and `list` has the layout that `class` names.
        unsafe { QueryInformationJobObject(job, class, (&raw mut list).cast(), size, null_mut()) };
        list.ids.iter().take(list.listed as usize).map(|&id| id as u32).collect()
    }
}

fn open(id: u32) -> Option<OwnedHandle> {
    let access = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ;
    // SAFETY: the result is null or a new handle.
    unsafe { HandleOrNull::from_raw_handle(OpenProcess(access, 0, id)) }.try_into().ok()
}

fn memory(process: &impl AsRawHandle) -> Option<PROCESS_MEMORY_COUNTERS> {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and `size` is that of `counters`.
    check(unsafe { GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) }).ok()?;
    Some(counters)
}

fn processor_time(child: &Child) -> Option<Duration> {
    let [mut start, mut end, mut kernel, mut user] = [FILETIME::default(); 4];
    let handle = child.as_raw_handle();
    // SAFETY: the handle is open, and each pointer is to a live value.
    check(unsafe { GetProcessTimes(handle, &mut start, &mut end, &mut kernel, &mut user) }).ok()?;
    let ticks =
        |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    Some(Duration::from_nanos(100 * (ticks(kernel) + ticks(user))))
}

/// A call fails by returning zero.
fn check(result: i32) -> io::Result<()> {
    if result == 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(())
    }
}
