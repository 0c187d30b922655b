//! The two tags that carry a game's rules: OpenTafl's, which holds the start position and comes
//! as near to the rules as it can, and our own, which is exact.

use super::{ReadOptions, RecordError, RecordFault, error::excerpt, read::Tag};
use crate::{
    Game, PositionError, Rules, Setup, Side,
    rule_file::{Encirclement, Goal, Repetition},
};

pub(super) const EXACT_TAG: &str = "tablut-rules";

/// The name of a built-in rule set, or else the whole rule file.
pub(super) fn exact(rules: &Rules) -> String {
    if Rules::named(rules.name()).as_ref() == Some(rules) {
        rules.name().to_owned()
    } else {
        toml::to_string(&*rules.file).expect("a rule file is plain tables")
    }
}

pub(super) fn opentafl(game: &Game) -> String {
    let file = &game.rules().file;
    let yes = |condition: bool| if condition { "y" } else { "n" };
    let name: String = file.name.chars().map(|c| if c.is_alphanumeric() { c } else { '_' }).collect();
    let strength = match (file.king.captors_on_throne, file.king.captors_elsewhere) {
        (_, 4) => "s",
        (4, _) => "c",
        _ => "w",
    };
    // OpenTafl knows hostility only by side, so a throne that counts against the king counts against his guards.
    let throne_hostile_to = match (file.hostile_to_soldiers.throne, file.king.captors_beside_throne) {
        (true, _) => "tTK",
        (false, 3) => "TK",
        (false, _) => "",
    };
    let options = [
        (file.king.goal == Goal::Edge, " esc:e cor:"),
        (file.king.goal == Goal::Corner && !file.hostile_to_soldiers.corners, " corh:"),
        (file.endings.encirclement == Encirclement::Off, " surf:n"),
        (file.endings.repetition == Repetition::Off, " tfr:i"),
        (!file.king.armed, " ka:n"),
        (!file.throne.king_may_return, " cens:"),
        (!file.throne.may_be_crossed, " cenp:K"),
    ];
    format!(
        "dim:{} name:{name}{} atkf:{} ks:{strength} cenh: cenhe:{throne_hostile_to} start:{}",
        game.rules().size(),
        options.iter().filter(|(applies, _)| *applies).map(|(_, item)| *item).collect::<String>(),
        yes(game.start().to_move() == Side::Attackers),
        game.start(),
    )
}

fn items(rules: &str) -> impl Iterator<Item = (&str, &str)> {
    rules.split_whitespace().filter_map(|item| item.split_once(':'))
}

fn item<'a>(rules: &'a str, key: &str) -> Option<&'a str> {
    items(rules).find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, value)| value)
}

/// Whether an OpenTafl rules string is one of the two ways of writing classic.
fn means_classic(rules: &str) -> bool {
    const NEEDED: [(&str, &[&str]); 5] =
        [("dim", &["9"]), ("esc", &["e"]), ("cor", &[""]), ("cenh", &[""]), ("cenhe", &["K", "TK"])];
    const DEFAULTS: [(&str, &str); 5] = [("ks", "s"), ("ks", "y"), ("ka", "y"), ("surf", "y"), ("tfr", "d")];
    const NO_RULE: [&str; 6] = ["name", "atkf", "start", "starti", "nj", "cj"];
    NEEDED.iter().all(|(key, values)| item(rules, key).is_some_and(|value| values.contains(&value)))
        && items(rules).all(|(key, value)| {
            NEEDED.iter().any(|(name, _)| *name == key) || DEFAULTS.contains(&(key, value)) || NO_RULE.contains(&key)
        })
}

fn stated_rules(exact: Option<&Tag>, opentafl: Option<&Tag>) -> Result<Rules, RecordError> {
    match (exact, opentafl) {
        (Some(tag), _) if tag.value.contains('=') => {
            Rules::from_toml(&tag.value).map_err(|error| RecordFault::Rules(error).at(tag.line))
        }
        (Some(tag), _) => {
            Rules::named(&tag.value).ok_or_else(|| RecordFault::UnsupportedRules(excerpt(&tag.value)).at(tag.line))
        }
        (None, Some(tag)) if !means_classic(&tag.value) => Rules::named(&tag.value).ok_or_else(|| {
            RecordFault::UnsupportedRules(excerpt(item(&tag.value, "name").unwrap_or(&tag.value))).at(tag.line)
        }),
        (None, _) => Ok(Rules::classic()),
    }
}

fn stated_setup(rules: &str) -> Option<Result<Setup, PositionError>> {
    let top_rank_first = item(rules, "starti").map(|rows| rows.rsplit('/').collect::<Vec<_>>().join("/").parse());
    top_rank_first.or_else(|| item(rules, "start").map(str::parse))
}

pub(super) fn begin_game(
    exact: Option<&Tag>,
    opentafl: Option<&Tag>,
    options: &ReadOptions,
) -> Result<Game, RecordError> {
    let rules = options.rules.clone().map_or_else(|| stated_rules(exact, opentafl), Ok)?;
    let (line, stated) = opentafl.map_or((1, ""), |tag| (tag.line, tag.value.as_str()));
    let stated_side =
        item(stated, "atkf").map(|flag| if flag.eq_ignore_ascii_case("n") { Side::Defenders } else { Side::Attackers });
    let to_move = options.to_move.or(stated_side).unwrap_or(rules.start().to_move());
    let setup = options.setup.map(Ok).or_else(|| stated_setup(stated)).unwrap_or(Ok(rules.start().into()));
    setup
        .and_then(|setup| Game::from_setup(rules, &setup, to_move))
        .map_err(|error| RecordFault::Position(error).at(line))
}
