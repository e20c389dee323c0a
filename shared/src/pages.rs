//! Huge pages for the heap. Page faults are otherwise a quarter of the time on a large input.

/// Asks Linux to back the next 8 MiB of the heap with huge pages. Elsewhere it changes nothing.
///
/// More would round the heap up to a whole further page, of 2 MiB, on inputs of a contest's size.
#[rustfmt::skip]
pub fn prefer_huge() {
    // Once glibc has freed a mapping, it serves smaller blocks from the heap and keeps them there.
    std::hint::black_box(Vec::<u8>::with_capacity(12 << 20));
    let mut block = Vec::<u8>::with_capacity(11 << 20);
    let gap = block.as_ptr().align_offset(2 << 20);
    // An `extern` block cannot be valid both on Rust 1.70 and in edition 2024, hence the assembly.
    // SAFETY: this is `madvise(MADV_HUGEPAGE)` on a range inside `block`. It is a hint, which
    // changes no contents, and a system call clobbers only these registers.
    #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
    unsafe {
        std::arch::asm!("syscall", inout("rax") 28usize => _, in("rdi") block.as_ptr().add(gap),
            in("rsi") 8usize << 20, in("rdx") 14usize, out("rcx") _, out("r11") _);
    }
    // The untouched gap stays allocated, so that the next block starts on a huge page.
    block.shrink_to(gap);
    block.leak();
}
