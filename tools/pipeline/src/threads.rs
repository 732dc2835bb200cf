//! Keeping the number of threads within the memory allowed.

/// The allocator keeps 32 MB or so of what each thread has freed.
const MOST_THREADS: usize = 16;
/// glibc sets 64 MB of addresses aside for each thread, and the work itself needs about half of
/// a limit on them (`ulimit -v`).
const ADDRESSES_PER_THREAD: usize = 256 << 20;

/// Has rayon start no more threads than fit in 1 GB, and in any limit on address space.
///
/// Call it before anything uses rayon. `RAYON_NUM_THREADS` may ask for more than the first allows.
pub fn fit_threads_to_memory() {
    let asked = std::env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
    let usual = || std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let wanted = asked.filter(|count| *count > 0).unwrap_or_else(usual);
    let limits = std::fs::read_to_string("/proc/self/limits").unwrap_or_default();
    let threads = most_threads(&limits).map_or(wanted, |most| most.min(wanted));
    // It fails only where the threads have started already.
    let _ = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
}

fn most_threads(limits: &str) -> Option<usize> {
    let row = limits.lines().find_map(|line| line.strip_prefix("Max address space"))?;
    let bytes: usize = row.split_whitespace().next()?.parse().ok()?;
    Some((bytes / ADDRESSES_PER_THREAD).max(1))
}

#[cfg(test)]
mod tests {
    #[test]
    fn two_gigabytes_hold_eight_threads() {
        let most =
            |soft| super::most_threads(&format!("Max address space  {soft}  unlimited  bytes"));
        assert_eq!([most("2147483648"), most("1000"), most("unlimited")], [Some(8), Some(1), None]);
    }
}
