//! The lessons, from the files in `assets/lessons`. `docs/formats.md` has their format.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Deserialize;
use tablut_rules::{Game, Move, Piece, Rules, Setup, Side, SquareSet};

use super::goal::StepGoal;

const VERSION: u32 = 1;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/lessons");
static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let mut files: Vec<_> = FILES.files().collect();
    files.sort_by_key(|file| file.path());
    let read = |file: &&include_dir::File| {
        let lesson = toml::from_slice::<Lesson>(file.contents()).map_err(|error| error.to_string());
        let lesson = lesson.and_then(Lesson::checked);
        lesson.inspect_err(|cause| bevy::log::error!("{}: {cause}", file.path().display())).ok()
    };
    files.iter().filter_map(read).collect()
});

/// A series of lessons.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Course {
    /// The game from its first move, under the classic rules.
    #[default]
    Basics,
    Copenhagen,
    /// The rule sets in which two attackers capture the king.
    WeakKing,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lesson {
    version: u32,
    #[serde(default)]
    pub course: Course,
    /// Its key in the player's progress.
    pub id: String,
    /// The id of a message, as are all of its words.
    pub title: String,
    #[serde(rename = "step")]
    pub steps: Vec<LessonStep>,
}

/// One move that the player is asked for.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LessonStep {
    /// `None` to go on from the step before, after its reply.
    pub position: Option<StepPosition>,
    /// The task in words.
    pub say: String,
    /// Arrows and circles.
    #[serde(default, deserialize_with = "super::notation::shapes")]
    pub marks: Vec<Move>,
    pub goal: StepGoal,
    /// What is said of a wrong move that the rules have nothing to say about.
    pub wrong: String,
    /// The tutor's reply to the right move. With one, the next step follows at once.
    #[serde(default, deserialize_with = "super::notation::reply")]
    pub reply: Option<Move>,
    /// What is said of the right move, if no reply follows.
    #[serde(default)]
    pub done: String,
}

/// A position, with the moves that have led to it if those matter.
#[derive(Deserialize)]
#[serde(try_from = "Placement")]
pub(crate) struct StepPosition(pub Game);

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct Placement {
    /// The name of a rule set. `None` for the classic rules.
    rules: Option<String>,
    to_move: Side,
    #[serde(deserialize_with = "super::notation::squares")]
    king: SquareSet,
    #[serde(default, deserialize_with = "super::notation::squares")]
    guards: SquareSet,
    #[serde(deserialize_with = "super::notation::squares")]
    attackers: SquareSet,
    /// Played from the position before the step begins.
    #[serde(default)]
    moves: String,
}

impl TryFrom<Placement> for StepPosition {
    type Error = Box<dyn std::error::Error>;

    fn try_from(placed: Placement) -> Result<Self, Self::Error> {
        let rules = Rules::named(placed.rules.as_deref().unwrap_or("classic")).ok_or("no such rule set")?;
        let mut setup = rules.squares().iter().fold(Setup::from(rules.start()), Setup::without);
        for (squares, piece) in [placed.attackers, placed.guards, placed.king].into_iter().zip(Piece::ALL) {
            setup = squares.iter().fold(setup, |setup, square| setup.with(square, piece));
        }
        let mut game = Game::from_setup(rules, &setup, placed.to_move)?;
        for text in placed.moves.split_whitespace() {
            game.play(text.parse()?)?;
        }
        Ok(Self(game))
    }
}

impl Course {
    /// Each with the id of its name.
    pub const ALL: [(Self, &str); 3] = [
        (Self::Basics, "course-basics"),
        (Self::Copenhagen, "course-copenhagen"),
        (Self::WeakKing, "course-weak-king"),
    ];

    pub fn lessons(self) -> impl Iterator<Item = &'static Lesson> {
        Lesson::all().iter().filter(move |lesson| lesson.course == self)
    }
}

impl Lesson {
    pub fn all() -> &'static [Self] {
        &LESSONS
    }

    /// Its place in its course, counted from 1.
    pub fn number(&self) -> usize {
        self.course.lessons().take_while(|other| other.id != self.id).count() + 1
    }

    pub fn next(&self) -> Option<&'static Self> {
        self.course.lessons().nth(self.number())
    }

    /// The game at the last step up to this one that sets up the board.
    pub fn set_up(&self, step: usize) -> (usize, Game) {
        let set_up = |(index, step): (usize, &LessonStep)| Some((index, step.position.as_ref()?.0.clone()));
        self.steps[..=step].iter().enumerate().rev().find_map(set_up).expect("the first step has a position")
    }

    fn checked(self) -> Result<Self, String> {
        let mut goes_on = false;
        let fits = |step: &LessonStep| std::mem::replace(&mut goes_on, step.reply.is_some()) == step.position.is_none();
        match self.steps.iter().all(fits) && !goes_on && !self.steps.is_empty() {
            _ if self.version != VERSION => Err(format!("version {} is unknown", self.version)),
            true => Ok(self),
            false => Err("a step with a reply, and no other, is followed by one without a position".to_owned()),
        }
    }
}
