//! A stack for deep recursion.

use std::thread;

/// Runs `work` on a new thread with a stack of at least `megabytes`, if it can get one.
///
/// Only the part that is touched counts as memory, unless the address space or the data size is
/// limited. Then a thread would take the room of the heap, so none is started. Nor does the main
/// thread need one if its stack is unlimited.
///
/// ```
/// fn depth(n: u32) -> u32 {
///     if n == 0 { 0 } else { std::hint::black_box(depth(n - 1)) + 1 }
/// }
/// assert_eq!(shared::with_stack(256, || depth(1_000_000)), 1_000_000);
/// ```
pub fn with_stack<T: Send>(megabytes: usize, work: impl FnOnce() -> T + Send) -> T {
    // Only Linux has this file. A limit there is a number of bytes, or the word `unlimited`.
    let limits = std::fs::read_to_string("/proc/self/limits").unwrap_or_default();
    let limit = |name| Some(limits.split_once(name)?.1.split_whitespace().next()?.parse::<usize>());
    let stack = limit("stack size").filter(|_| thread::current().name() == Some("main"));
    let bytes = match (limit("address space"), limit("data size"), stack) {
        (Some(Ok(_)), ..) | (_, Some(Ok(_)), _) | (.., Some(Err(_))) => return work(),
        (.., Some(Ok(stack))) => stack.max(megabytes << 20),
        (.., None) => megabytes << 20,
    };
    let mut work = Some(work);
    let mut run = || work.take().expect("it runs once")();
    let builder = thread::Builder::new().name("solve".into()).stack_size(bytes);
    let ended = thread::scope(|scope| builder.spawn_scoped(scope, &mut run).map(|own| own.join()));
    match ended {
        Ok(ended) => ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        Err(_) => run(),
    }
}
