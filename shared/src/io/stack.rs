//! A stack for deep recursion.

use std::thread;

/// Runs `work` on a stack of `megabytes`, unless it has as much or cannot get it.
///
/// Only the part that is touched counts as memory. Where the address space is limited, it takes at
/// most an eighth of that, and leaves the rest to the heap.
///
/// ```
/// fn depth(n: u32) -> u32 {
///     if n == 0 { 0 } else { std::hint::black_box(depth(n - 1)) + 1 }
/// }
/// assert_eq!(shared::with_stack(256, || depth(1_000_000)), 1_000_000);
/// ```
pub fn with_stack<T: Send>(megabytes: usize, work: impl FnOnce() -> T + Send) -> T {
    let room = limit_on("address space").unwrap_or(usize::MAX) / 8;
    let bytes = megabytes.saturating_mul(1 << 20).min(room);
    let present = limit_on("stack size").filter(|_| thread::current().name() == Some("main"));
    let builder = thread::Builder::new().name("solve".into()).stack_size(bytes);
    let mut work = Some(work);
    let mut run = || work.take().expect("it runs once")();
    let spawn =
        || thread::scope(|scope| builder.spawn_scoped(scope, &mut run).map(|own| own.join()));
    let Some(Ok(ended)) = (bytes > present.unwrap_or(0)).then(spawn) else { return run() };
    ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// What Linux allows this process of a `resource`, in bytes.
fn limit_on(resource: &str) -> Option<usize> {
    let limits = std::fs::read_to_string("/proc/self/limits").ok()?;
    Some(limits.split_once(resource)?.1.split_whitespace().next()?.parse().unwrap_or(usize::MAX))
}
