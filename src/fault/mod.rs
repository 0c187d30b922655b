//! What is wrong with a file, kept as a message and its arguments so that it can be told in any language.

mod suggestions;
mod text;

use std::{error::Error, fmt, io};

pub(crate) use suggestions::likeness;
use tablut_rules::{RecordError, RecordFault, RulesError};
pub(crate) use text::{LineNumbers, decode_within_limit, too_large};

/// Beyond this a quotation from a file is cut short.
const LONGEST_ARGUMENT: usize = 240;

/// What is wrong, wherever it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cause {
    /// The id of its message.
    pub id: &'static str,
    pub arguments: Vec<(&'static str, String)>,
}

/// A cause with the file and the line where it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    /// Empty until somebody who knows the file's name has filled it in.
    pub file: String,
    pub line: Option<usize>,
    pub cause: Cause,
}

impl Cause {
    pub fn new(id: &'static str) -> Self {
        Self { id, arguments: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        let printable = |letter: char| if letter.is_control() { ' ' } else { letter };
        self.arguments.push((name, value.to_string().chars().take(LONGEST_ARGUMENT).map(printable).collect()));
        self
    }

    pub fn at(self, line: usize) -> Fault {
        Fault { line: Some(line), ..self.into() }
    }

    pub fn in_file(self, file: impl ToString) -> Fault {
        Fault::from(self).in_file(file)
    }
}

impl Fault {
    pub fn in_file(self, file: impl ToString) -> Self {
        Self { file: file.to_string(), ..self }
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self { file: String::new(), line: None, cause }
    }
}

impl From<&io::Error> for Cause {
    fn from(error: &io::Error) -> Self {
        if let Some(cause) = error.get_ref().and_then(|inner| inner.downcast_ref::<Self>()) {
            return cause.clone();
        }
        Self::new(match error.kind() {
            io::ErrorKind::NotFound => "cause-missing",
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => "cause-forbidden",
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "cause-full",
            io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => "cause-file-in-the-way",
            io::ErrorKind::IsADirectory => "cause-not-a-file",
            _ => return Self::new("cause-system").with("detail", error),
        })
    }
}

impl From<RecordFault> for Fault {
    fn from(fault: RecordFault) -> Self {
        Self::from(match fault {
            RecordFault::Rules(error) => return error.into(),
            RecordFault::NotAMove { ply, text } => {
                Cause::new("cause-mistyped-move").with("ply", ply).with("text", text)
            }
            RecordFault::Illegal { ply, played, .. } | RecordFault::FalseCapture { ply, played, .. } => {
                Cause::new("cause-illegal-move").with("ply", ply).with("move", played)
            }
            RecordFault::UnsupportedRules(rules) => Cause::new("cause-foreign-rules").with("detail", rules),
            RecordFault::UnclosedBracket => Cause::new("cause-cut-short"),
            RecordFault::BrokenLink => Cause::new("cause-broken-link"),
            RecordFault::Empty => Cause::new("cause-empty"),
            RecordFault::Unclosed(bracket) => Cause::new("cause-unclosed").with("bracket", bracket),
            RecordFault::NotAResult(text) => Cause::new("cause-not-a-result").with("text", text),
            RecordFault::NoMoves => Cause::new("cause-no-moves"),
            RecordFault::UnsupportedVersion(version) => Cause::new("cause-version").with("version", version),
            other => Cause::new("cause-unplayable").with("detail", other),
        })
    }
}

impl From<RecordError> for Fault {
    fn from(error: RecordError) -> Self {
        let is_about_move = matches!(error.fault, RecordFault::Illegal { .. } | RecordFault::FalseCapture { .. });
        let line = Some(error.line).filter(|_| !matches!(error.fault, RecordFault::BrokenLink | RecordFault::Empty));
        let mut fault = Self { line, ..error.fault.into() };
        // The move may well be right, under rules that we do not have.
        if is_about_move && error.assumed_rules.is_some() && error.fitting_rules.is_empty() {
            fault.cause.id = "cause-unfit-move";
        }
        fault
    }
}

impl From<RulesError> for Fault {
    fn from(error: RulesError) -> Self {
        match error {
            RulesError::Format { line, cause } => Cause::new("cause-syntax").with("detail", cause).at(line),
            other => Cause::new("cause-contradiction").with("detail", other).into(),
        }
    }
}

// So that a cause can travel inside an `io::Error`.
impl Error for Cause {}

impl fmt::Display for Cause {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {:?}", self.id, self.arguments)
    }
}
