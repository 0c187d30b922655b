//! Reads and writes OpenTafl's rules string. Where OpenTafl's program and its specification differ, this follows the
//! program.

use super::{RecordFault, error::excerpt};
use crate::{
    Game, Rules, Setup, Side, Square, SquareSet,
    rule_file::{Board, Encirclement, Goal, HeldThrone, HostileToKing, Repetition, RuleFile, Shieldwall},
    square::SIZES,
};

#[derive(Clone, Copy)]
pub(super) struct RulesString<'a>(pub &'a str);

/// Returns the rules string that a text consists of. It may follow the word `rules`, as in the engine protocol.
pub(super) fn rules_string(text: &str) -> Option<&str> {
    let text = text.strip_prefix("rules ").unwrap_or(text).trim();
    let is_for_size = |item: &&str| item.get(..4).is_some_and(|key| key.eq_ignore_ascii_case("dim:"));
    let items = text.split_whitespace();
    let is_item = |item: &str| item.starts_with(|c: char| c.is_ascii_alphabetic()) && item.contains(':');
    (items.clone().all(is_item) && items.filter(is_for_size).count() == 1).then_some(text)
}

/// Returns whether a list of piece letters includes attackers, guards and the king, in that order.
fn kinds(letters: &str) -> [bool; 3] {
    [letters.contains('t'), letters.contains('T'), letters.contains('K')]
}

impl<'a> RulesString<'a> {
    fn items(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.0.split_whitespace().filter_map(|item| item.split_once(':'))
    }

    fn item(self, key: &str) -> Option<&'a str> {
        self.items().find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, value)| value)
    }

    fn letter(self, key: &str, default: char) -> char {
        self.item(key).and_then(|value| value.chars().next()).map_or(default, |letter| letter.to_ascii_lowercase())
    }

    fn pieces(self, key: &str, default: &str) -> [bool; 3] {
        kinds(self.item(key).unwrap_or(default))
    }

    /// Returns the start position as a position string with rank 1 first.
    pub fn start(self) -> Option<String> {
        let top_rank_first = self.item("starti").map(|rows| rows.rsplit('/').collect::<Vec<_>>().join("/"));
        top_rank_first.or_else(|| self.item("start").map(str::to_owned))
    }

    pub fn first_mover(self) -> Option<Side> {
        self.item("atkf").map(|_| if self.letter("atkf", 'y') == 'n' { Side::Defenders } else { Side::Attackers })
    }

    fn refuse(self, rule: impl Into<String>) -> RecordFault {
        let name = self.item("name").map(|name| excerpt(&name.replace('_', " ")) + ": ");
        RecordFault::UnsupportedRules(name.unwrap_or_default() + &rule.into())
    }

    fn squares(self, key: &str) -> Result<Option<SquareSet>, RecordFault> {
        let read = |list: &str| {
            let squares = list.split(',').filter(|name| !name.is_empty()).map(str::parse::<Square>);
            squares.collect::<Result<_, _>>().map_err(|_| self.refuse(format!("{key}:{}", excerpt(list))))
        };
        self.item(key).filter(|&list| list != "default").map(read).transpose()
    }

    /// Returns whether this string is one of the two conventional ways to write classic, which OpenTafl cannot express
    /// exactly.
    fn means_classic(self) -> bool {
        const NEEDED: [(&str, &[&str]); 5] =
            [("dim", &["9"]), ("esc", &["e"]), ("cor", &[""]), ("cenh", &[""]), ("cenhe", &["K", "TK"])];
        const DEFAULTS: [(&str, &str); 5] = [("ks", "s"), ("ks", "y"), ("ka", "y"), ("surf", "y"), ("tfr", "d")];
        const NO_RULE: [&str; 6] = ["name", "atkf", "start", "starti", "nj", "cj"];
        let is_known = |(key, value)| {
            NEEDED.iter().any(|(name, _)| *name == key) || DEFAULTS.contains(&(key, value)) || NO_RULE.contains(&key)
        };
        NEEDED.iter().all(|(key, values)| self.item(key).is_some_and(|value| values.contains(&value)))
            && self.items().all(is_known)
    }

    /// Lists the rules in this string that we do not support, in words for an error message.
    fn foreign_rules(self, has_throne: bool, has_corners: bool) -> Vec<String> {
        let start = self.start().unwrap_or_default().to_lowercase();
        let is_limited = |speeds: &str| speeds.split(',').any(|speed| !speed.is_empty() && speed != "-1");
        let has_camps = ["afor", "dfor"].iter().any(|key| self.item(key).is_some_and(|list| !list.is_empty()));
        let is_soldiers = |key, default| self.pieces(key, default)[..2] != [false; 2];
        let is_one_sided = |key| self.pieces(key, "tT")[0] != self.pieces(key, "tT")[1];
        let is_armed = self.letter("ka", 'y') != 'n';
        let rules = [
            (self.letter("ber", 'n') != 'n', "berserk moves"),
            (self.letter("kj", 'n') != 'n', "a jumping king"),
            (start.contains('c'), "commanders"),
            (start.contains('n'), "knights"),
            (start.contains('m'), "mercenaries"),
            (start.contains('g'), "guard pieces"),
            (self.item("spd").is_some_and(is_limited), "a limit on a move's length"),
            (matches!(self.letter("ka", 'y'), 'h' | 'a'), "a king who is only hammer or only anvil"),
            (self.letter("sw", 'n') != 'n' && self.letter("swf", 'y') == 'n', "the relaxed shieldwall"),
            (has_camps, "OpenTafl's camps"),
            (has_throne && is_soldiers("cens", "K"), "soldiers on the throne"),
            (has_throne && !is_armed && self.pieces("cenh", "t")[0], "a throne that fights for an unarmed king"),
            (has_corners && is_soldiers("cors", "K"), "soldiers on the king's corners"),
            (has_corners && is_one_sided("corh"), "corners that are hostile to one side only"),
            (has_corners && !["cors", "corp", "corre"].iter().all(|key| self.pieces(key, "K")[2]), "closed corners"),
        ];
        let values = [
            ("esc", "ce"),
            ("surf", "yn"),
            ("atkf", "yn"),
            ("tfr", "diwl"),
            ("ka", "ynha"),
            ("ks", "sywncm"),
            ("sw", "nws"),
            ("efe", "yn"),
            ("linc", "yn"),
        ];
        let unknown = values.into_iter().filter_map(|(key, letters)| {
            let value = self.item(key).filter(|value| value.len() != 1 || !letters.contains(self.letter(key, ' ')))?;
            Some(format!("{key}:{}", excerpt(value)))
        });
        rules.into_iter().filter(|(applies, _)| *applies).map(|(_, rule)| rule.to_owned()).chain(unknown).collect()
    }

    /// Converts the string to rules. The name of a built-in rule set is accepted too.
    pub fn rules(self) -> Result<Rules, RecordFault> {
        if let Some(rules) = Rules::named(self.0).or_else(|| self.means_classic().then(Rules::classic)) {
            return Ok(rules);
        }
        let size = self.item("dim").and_then(|size| size.parse::<usize>().ok());
        let size = size.ok_or_else(|| self.refuse(excerpt(self.0)))?;
        if !SIZES.contains(&size) {
            return Err(self.refuse(format!("a {size}x{size} board")));
        }
        let board = Board { throne: self.squares("cen")?, corners: self.squares("cor")?, ..Board::default() };
        let [has_throne, has_corners] = [board.throne, board.corners].map(|list| list != Some(SquareSet::EMPTY));
        let foreign = self.foreign_rules(has_throne, has_corners);
        if !foreign.is_empty() {
            return Err(self.refuse(foreign.join(", ")));
        }
        let start = self.start().ok_or_else(|| self.refuse("no start position"))?;
        let setup: Setup = start.parse().map_err(RecordFault::Position)?;
        if usize::from(setup.size) != size {
            let cause = crate::PositionError::WrongSize { found: setup.size, expected: size as u8 };
            return Err(RecordFault::Position(cause));
        }

        let mut file = RuleFile { board, start, ..Rules::classic().file().clone() };
        file.name = self.item("name").map_or(format!("Tafl {size}x{size}"), |name| excerpt(&name.replace('_', " ")));
        file.first_move = self.first_mover().unwrap_or(Side::Attackers);
        self.read_king(&mut file, has_throne, has_corners);
        self.read_squares(&mut file, has_throne, has_corners);
        self.read_endings(&mut file);
        if file.king.goal == Goal::Edge && file.board.corners.is_none() {
            file.board.corners = Some(SquareSet::corners(setup.size));
        }
        Rules::from_file(file).map_err(|error| match error {
            crate::RulesError::Start(cause) => RecordFault::Position(cause),
            other => RecordFault::Rules(other),
        })
    }

    fn read_king(self, file: &mut RuleFile, has_throne: bool, has_corners: bool) {
        let is_hostile = |key| self.pieces(key, "TK")[1..].contains(&true);
        let strong_beside = if is_hostile("cenhe") { 3 } else { 4 };
        let king = &mut file.king;
        king.goal = if self.letter("esc", 'c') == 'e' { Goal::Edge } else { Goal::Corner };
        king.armed = self.letter("ka", 'y') == 'y';
        (king.captors_on_throne, king.captors_beside_throne, king.captors_elsewhere) = match self.letter("ks", 's') {
            'w' | 'n' => (2, 2, 2),
            'c' => (4, strong_beside, 2),
            _ => (4, strong_beside, 4),
        };
        // A king whose goal is the edge has won before he can be captured against it.
        let edge = self.letter("ks", 's') == 'm' && king.goal == Goal::Corner;
        file.hostile_to_king = HostileToKing {
            throne: has_throne && king.captors_beside_throne == 2 && is_hostile("cenhe"),
            corners: has_corners && (king.captors_elsewhere == 2 || edge) && is_hostile("corh"),
            camps: false,
            edge,
        };
    }

    fn read_squares(self, file: &mut RuleFile, has_throne: bool, has_corners: bool) {
        let may_enter = |kind: usize| ["cenp", "cenre"].iter().all(|key| self.pieces(key, "tTK")[kind]);
        file.throne.king_may_return = may_enter(2) && self.pieces("cens", "K")[2];
        let (attackers_cross, guards_cross) = (may_enter(0), may_enter(1));
        file.throne.may_be_crossed = attackers_cross || guards_cross;
        file.throne.closed_to =
            (attackers_cross != guards_cross).then_some(if guards_cross { Side::Attackers } else { Side::Defenders });
        let [to_attackers, to_guards, _] = self.pieces("cenhe", "tT").map(|is_listed| is_listed && has_throne);
        let hostile = &mut file.hostile_to_soldiers;
        hostile.throne = to_attackers || to_guards;
        hostile.throne_spares =
            (to_attackers != to_guards).then_some(if to_guards { Side::Attackers } else { Side::Defenders });
        hostile.corners = has_corners && self.pieces("corh", "t")[0];
        hostile.held_throne = match (self.pieces("cenh", "")[1], self.letter("linc", 'n')) {
            (true, _) if has_throne => HeldThrone::Always,
            (_, 'y') if has_throne => HeldThrone::WhenBesieged,
            _ => HeldThrone::Never,
        };
        file.shieldwall = match self.letter("sw", 'n') {
            's' => Shieldwall::WithCorners,
            'w' => Shieldwall::BetweenPieces,
            _ => Shieldwall::Off,
        };
    }

    fn read_endings(self, file: &mut RuleFile) {
        file.set_edge_forts(self.letter("efe", 'n') == 'y' && file.king.goal == Goal::Corner);
        let endings = &mut file.endings;
        endings.records_may_play_on = true;
        endings.encirclement =
            if self.letter("surf", 'y') == 'y' { Encirclement::AllDefenders } else { Encirclement::Off };
        endings.repetition = match self.letter("tfr", 'd') {
            'w' => Repetition::MoverLoses,
            'l' => Repetition::MoverWins,
            'i' => Repetition::Off,
            _ => Repetition::Draw,
        };
    }
}

/// Writes the rules string that comes closest to a game's rules, including its start position.
pub(super) fn write(game: &Game) -> String {
    let (rules, file) = (game.rules(), game.rules().file());
    let (king, hostile) = (&file.king, &file.hostile_to_soldiers);
    let name: String = file.name.chars().map(|c| if c.is_alphanumeric() { c } else { '_' }).collect();
    let list = |squares: SquareSet| squares.iter().map(|square| format!("{square},")).collect::<String>();
    // OpenTafl knows hostility only by side, so a throne that counts against the king counts against his guards.
    let [to_attackers, to_guards] = rules.hostile.map(|squares| squares.meets(rules.throne()));
    let to_defenders = to_guards || king.captors_beside_throne == 3 || file.hostile_to_king.throne;
    // Where the throne is the guards' alone to cross, capturing them against it would spoil many games. `K` on its own
    // is exact by the specification, and the program only misses the king's capture beside the throne.
    let defenders = if !to_guards && file.throne.closed_to == Some(Side::Attackers) { "K" } else { "TK" };
    // In OpenTafl, corners that are hostile to his guards count against him once the edge does.
    let corners_spare_only_him = !rules.corners().is_empty() && hostile.corners && !file.hostile_to_king.corners;
    // Round the king's strength up, so that OpenTafl never ends a game that goes on under our rules.
    let strength = match (king.captors_on_throne, king.captors_elsewhere) {
        (_, 4) if file.hostile_to_king.edge && !corners_spare_only_him => "m",
        (_, 4) => "s",
        (4, _) => "c",
        _ => "w",
    };
    // OpenTafl's two kinds of fortress stand in for camps and shelters. They capture as ours do, but block no moves.
    let (hostile_camps, shelters) = (rules.camps() - file.board.shelters, file.board.shelters);
    let [to_all, to_defenders_only] = if hostile.camps { ["tTK", "TK"] } else { ["", ""] };
    let camps = format!(
        "afor:{} aforh:{to_all} dfor:{} dforh:{to_defenders_only} dfors:tTK",
        list(hostile_camps),
        list(shelters)
    );
    let text = |applies: bool, text| if applies { text } else { "" };
    let [attackers_cross, guards_cross] = Side::BOTH.map(|side| file.throne.may_be_crossed_by(side));
    let king_crosses = guards_cross || file.throne.king_may_return;
    let crossing = format!("cenp:{}{}{}", text(attackers_cross, "t"), text(guards_cross, "T"), text(king_crosses, "K"));
    let options = [
        (king.goal == Goal::Edge, "esc:e"),
        (king.goal == Goal::Edge || file.board.corners.is_some(), &format!("cor:{}", list(rules.corners()))),
        (!rules.corners().is_empty() && !hostile.corners, "corh:"),
        (file.board.throne.is_some(), &format!("cen:{}", list(rules.throne()))),
        (!rules.camps().is_empty(), &camps),
        (file.endings.encirclement == Encirclement::Off, "surf:n"),
        (file.endings.repetition == Repetition::Off, "tfr:i"),
        (matches!(file.endings.repetition, Repetition::MoverLoses | Repetition::DefendersLose), "tfr:w"),
        (file.endings.repetition == Repetition::MoverWins, "tfr:l"),
        (!king.armed, "ka:n"),
        (!file.throne.king_may_return, "cens:"),
        (!(attackers_cross && guards_cross), &crossing),
        (file.shieldwall == Shieldwall::BetweenPieces, "sw:w"),
        (file.shieldwall == Shieldwall::WithCorners, "sw:s"),
        (file.has_edge_forts(), "efe:y"),
        (hostile.held_throne == HeldThrone::WhenBesieged, "linc:y"),
    ];
    format!(
        "dim:{} name:{name}{} atkf:{} ks:{strength} cenh:{} cenhe:{}{} start:{}",
        rules.size(),
        options.iter().filter(|(applies, _)| *applies).map(|(_, item)| format!(" {item}")).collect::<String>(),
        if game.start().to_move() == Side::Attackers { "y" } else { "n" },
        text(hostile.held_throne == HeldThrone::Always, "TK"),
        text(to_attackers, "t"),
        text(to_defenders, defenders),
        game.start(),
    )
}
