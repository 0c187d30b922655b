//! How far the player has come in the lessons.

use super::course::{Course, Lesson};
use crate::screens::tutor::LearningProgress;

impl LearningProgress {
    pub fn has_finished(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(&lesson.id)
    }

    pub fn lessons_finished(&self) -> usize {
        Lesson::all().iter().filter(|lesson| self.has_finished(lesson)).count()
    }

    /// The first lesson of a course that the player has not finished.
    pub fn next_lesson(&self, course: Course) -> Option<&'static Lesson> {
        course.lessons().find(|lesson| !self.has_finished(lesson))
    }

    pub fn finish_lesson(&mut self, lesson: &Lesson) {
        self.lessons.insert(lesson.id.clone());
    }
}
