//! Sharing out independent games among threads.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
};

/// `work` for each number below `count`, on that many threads. The results are in order.
pub fn in_parallel<T: Send>(count: u64, threads: u8, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let next = AtomicU64::new(0);
    let take = || Some(next.fetch_add(1, Relaxed)).filter(|&number| number < count);
    let mut results: Vec<(u64, T)> = thread::scope(|scope| {
        let run = || std::iter::from_fn(take).map(|number| (number, work(number))).collect::<Vec<_>>();
        let threads: Vec<_> = (0..threads).map(|_| scope.spawn(run)).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("the work does not panic")).collect()
    });
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}
