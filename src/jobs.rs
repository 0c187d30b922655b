//! Work that takes longer than a frame may, such as reading a large file.
//!
//! A job is a future. It runs on a background thread or, on a platform without threads, for a part of each frame.

use std::{
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

use bevy::{
    platform::cell::SyncCell,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::now_or_never, futures_lite::future::yield_now},
};
use web_time::{Duration, Instant};

use crate::{capabilities::Capabilities, frames::Waker, schedule::FrameSet};

/// How long a job works before it lets a frame be drawn.
const TIME_SLICE: Duration = Duration::from_millis(50);
/// A job that is over sooner than this is never shown.
const SHOWN_AFTER: Duration = Duration::from_millis(200);

/// What a job tells its progress to.
pub(crate) struct Progress {
    /// The bits of a number from 0 to 1.
    share: Arc<AtomicU32>,
    waker: Waker,
    slice_began: Instant,
}

impl Progress {
    /// Says how much is done, from 0 to 1. Only here can a job pause or be cancelled.
    pub async fn report(&mut self, share: f32) {
        if self.slice_began.elapsed() >= TIME_SLICE {
            self.share.store(share.to_bits(), Relaxed);
            self.waker.wake();
            yield_now().await;
            self.slice_began = Instant::now();
        }
    }
}

/// What the player is told of a job: the id of a message, and the `$name` in it.
pub(crate) type JobTitle = (&'static str, String);

enum Runner {
    /// Dropping the task cancels it.
    Thread(#[expect(dead_code, reason = "it is only kept alive")] Task<()>),
    Frames(SyncCell<Pin<Box<dyn Future<Output = ()> + Send>>>),
    /// Its result is on the way to the next frame.
    Finished,
}

pub(crate) struct Job {
    pub id: u64,
    /// `None` for a job that the player neither sees nor cancels.
    title: Option<JobTitle>,
    began: Instant,
    share: Arc<AtomicU32>,
    runner: Runner,
}

impl Job {
    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        f32::from_bits(self.share.load(Relaxed))
    }
}

/// The jobs that are running.
#[derive(Resource)]
pub(crate) struct Jobs {
    running: Vec<Job>,
    next_id: u64,
    has_threads: bool,
    waker: Waker,
}

impl FromWorld for Jobs {
    fn from_world(world: &mut World) -> Self {
        let (has_threads, waker) = (world.resource::<Capabilities>().has_threads, world.resource::<Waker>().clone());
        Self { running: Vec::new(), next_id: 0, has_threads, waker }
    }
}

impl Jobs {
    /// Starts `work`. Unless it is cancelled, `finish` gets its result at the start of a later frame.
    pub fn start<T: Send + 'static, Work: Future<Output = T> + Send + 'static>(
        &mut self,
        title: Option<JobTitle>,
        work: impl FnOnce(Progress) -> Work,
        finish: impl FnOnce(&mut World, T) + Send + 'static,
    ) {
        let (id, progress, waker) = (self.next_id, self.progress(), self.waker.clone());
        let (share, work) = (progress.share.clone(), work(progress));
        let job = async move {
            let result = work.await;
            waker.send(move |world| {
                if world.resource_mut::<Self>().remove(id).is_some() {
                    finish(world, result);
                }
            });
        };
        let runner = match self.has_threads {
            true => Runner::Thread(AsyncComputeTaskPool::get().spawn(job)),
            false => Runner::Frames(SyncCell::new(Box::pin(job))),
        };
        self.running.push(Job { id, title, began: Instant::now(), share, runner });
        self.next_id += 1;
        self.waker.wake();
    }

    /// Does `work` at once, for a caller who knows that it is short.
    pub fn run_now<Work: Future>(&self, work: impl FnOnce(Progress) -> Work) -> Work::Output {
        let mut work = Box::pin(work(self.progress()));
        loop {
            if let Some(result) = now_or_never(&mut work) {
                return result;
            }
        }
    }

    fn progress(&self) -> Progress {
        Progress { share: default(), waker: self.waker.clone(), slice_began: Instant::now() }
    }

    /// Takes a job off the list. Dropping it cancels it.
    pub fn remove(&mut self, id: u64) -> Option<Job> {
        self.running.iter().position(|job| job.id == id).map(|index| self.running.remove(index))
    }

    pub fn is_empty(&self) -> bool {
        self.running.is_empty()
    }

    /// The jobs to show to the player.
    pub fn shown(&self) -> impl Iterator<Item = (&JobTitle, &Job)> {
        let is_slow = |job: &&Job| job.began.elapsed() >= SHOWN_AFTER;
        self.running.iter().filter(is_slow).filter_map(|job| Some((job.title.as_ref()?, job)))
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Jobs>().add_systems(Update, work_without_threads.in_set(FrameSet::Work));
}

/// Gives the oldest job one slice of time.
fn work_without_threads(mut jobs: ResMut<Jobs>) {
    let Some(Job { runner, .. }) = jobs.running.first_mut() else { return };
    if let Runner::Frames(future) = runner
        && now_or_never(future.get()).is_some()
    {
        *runner = Runner::Finished;
    }
}
