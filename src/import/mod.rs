//! What comes from outside: a file, a drop, a paste or a link. Each becomes a game, a collection, a question, house
//! rules, a theme, a restored backup or a notice.

mod dispatch;
mod inbox;
mod opening;
mod reading;
mod themes;

pub(crate) use dispatch::{CollectionsOpened, LinkMove, RulesQuestions, plugin};
pub(crate) use inbox::{Inbox, Incoming, IncomingText};
pub(crate) use reading::{RulesQuestion, first_game};
