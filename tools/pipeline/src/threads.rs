//! Keeping the threads within a limit on address space (`ulimit -v`).

/// glibc sets 64 MB of addresses aside for each thread, and the work itself needs about half.
const ADDRESSES_PER_THREAD: usize = 256 << 20;

/// Where the process has a limit on its address space, has rayon start no more threads than fit.
///
/// Call it before anything uses rayon. Without a limit, or on another system than Linux, it does
/// nothing.
pub fn fit_threads_to_address_limit() {
    let limits = std::fs::read_to_string("/proc/self/limits").unwrap_or_default();
    let Some(most) = most_threads(&limits) else { return };
    let asked = std::env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let threads = asked.filter(|count| *count > 0).unwrap_or_else(cores).min(most);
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
