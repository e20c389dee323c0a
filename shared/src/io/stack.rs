//! A stack for deep recursion.

use std::thread;

/// Runs `work` on a stack of `megabytes`, for a recursion outside [`run`](crate::run()), or one that
/// needs more than that gives. Only the part that is touched counts as memory.
///
/// Where the address space is limited, it takes at most an eighth of that.
///
/// ```
/// fn depth(n: u32) -> u32 {
///     if n == 0 { 0 } else { std::hint::black_box(depth(n - 1)) + 1 }
/// }
/// assert_eq!(shared::with_stack(256, || depth(1_000_000)), 1_000_000);
/// ```
pub fn with_stack<T: Send>(megabytes: usize, work: impl FnOnce() -> T + Send) -> T {
    let room = system_limit("address space").unwrap_or(usize::MAX) / 8;
    let bytes = megabytes.saturating_mul(1 << 20).min(room);
    let is_main = thread::current().name() == Some("main");
    on_stack(if is_main && system_limit("stack size") >= Some(bytes) { 0 } else { bytes }, work)
}

/// Runs `work` on a thread with a stack of `bytes`, or here if that is 0 or cannot be had.
pub fn on_stack<T: Send>(bytes: usize, work: impl FnOnce() -> T + Send) -> T {
    let mut work = Some(work);
    let mut run = || work.take().expect("it runs once")();
    let builder = thread::Builder::new().name("solve".to_owned()).stack_size(bytes);
    let spawn = || thread::scope(|scope| Some(builder.spawn_scoped(scope, &mut run).ok()?.join()));
    match (bytes > 0).then(spawn).flatten() {
        Some(ended) => ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        None => run(),
    }
}

/// What Linux allows this process of a `resource`, in bytes.
pub fn system_limit(resource: &str) -> Option<usize> {
    let limits = std::fs::read_to_string("/proc/self/limits").ok()?;
    Some(limits.split_once(resource)?.1.split_whitespace().next()?.parse().unwrap_or(usize::MAX))
}
