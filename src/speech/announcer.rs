//! Collects what there is to say in a frame, and keeps the latest announcements.

use std::collections::VecDeque;

use bevy::{platform::collections::HashSet, prelude::*};

/// How many announcements the player can go back and read again.
const KEPT: usize = 8;

/// What the screen reader is to say. This resource exists only while a screen reader is in use.
#[derive(Resource, Default)]
pub(crate) struct Announcer {
    /// The sentences of this frame.
    sentences: Vec<String>,
    /// The topics that the panels show in this frame, and those that they showed in the one before.
    topics: HashSet<u64>,
    earlier_topics: HashSet<u64>,
    /// Each with a number of its own, and the newest last.
    latest: VecDeque<(u64, String)>,
}

/// Turning it on always begins afresh, so that a screen reader that has just started is told what is on the board.
pub(crate) fn set_enabled(world: &mut World, is_enabled: bool) {
    world.remove_resource::<Announcer>();
    if is_enabled {
        world.init_resource::<Announcer>();
    }
}

impl Announcer {
    /// Adds a sentence. One that was written as a title gets a full stop, so that the voice pauses after it.
    pub fn say(&mut self, sentence: impl AsRef<str>) {
        let sentence = sentence.as_ref().trim().replace('\n', ". ");
        if !sentence.is_empty() {
            self.sentences.push(if sentence.ends_with(char::is_alphanumeric) { sentence + "." } else { sentence });
        }
    }

    /// Says a text that a panel shows in every frame, unless its topic was on show in the frame before.
    pub fn say_if_new(&mut self, topic: u64, text: &str) {
        if self.topics.insert(topic) && !self.earlier_topics.contains(&topic) {
            self.say(text);
        }
    }

    /// Treats the topics of the frame before as still on show, so that they are no news when they come back.
    pub fn keep_topics(&mut self) {
        self.topics.extend(&self.earlier_topics);
    }

    /// Joins the frame's sentences into one announcement. Screen readers would speak separate ones in any order.
    pub fn finish_frame(&mut self) {
        self.earlier_topics = std::mem::take(&mut self.topics);
        if !self.sentences.is_empty() {
            let number = self.latest.back().map_or(0, |(last, _)| last + 1);
            self.latest.push_back((number, std::mem::take(&mut self.sentences).join(" ")));
            self.latest.drain(..self.latest.len().saturating_sub(KEPT));
        }
    }

    /// The latest announcements with their numbers, the newest last.
    pub fn latest(&self) -> impl Iterator<Item = &(u64, String)> {
        self.latest.iter()
    }
}
