//! What is new in the online game on show, and how the player is told of it.

use tablut_online::{ChatLine, GameView, OfferKind};

use super::{ShownOnlineGame, terms};
use crate::{
    net::{Connections, OpenOnline},
    screens::prelude::*,
    speech::Announcer,
    theme::Cue,
};

/// Goes on to a rematch, and tells of a player who has joined, an offer or a line of chat.
pub(super) fn follow_news(
    (mut shown, connections): (ResMut<ShownOnlineGame>, Res<Connections>),
    (mut openings, mut cues): (MessageWriter<OpenOnline>, MessageWriter<Cue>),
    (announcer, words, settings): (Option<ResMut<Announcer>>, Res<Words>, Res<Settings>),
) {
    // Until the server has answered, the view may lack what the player has asked for.
    let Some(connection) = connections.get(&shown.link.id).filter(|game| game.sending_for().is_none()) else { return };
    let sent_offer = shown.sent_offer.take().filter(|_| connection.refusal.is_none());
    let Some(now) = connection.view().filter(|&now| shown.seen.as_ref() != Some(now)) else { return };
    let Some(before) = shown.seen.replace(now.clone()) else { return };
    openings.write_batch(now.next.iter().filter(|_| before.next.is_none()).map(|next| OpenOnline(shown.link_to(next))));
    let is_opponent = |side| now.you.is_some_and(|own| own != side);
    let has_new_offer = now.offers.iter().any(|offer| is_opponent(offer.by) && !before.offers.contains(offer));
    cues.write_batch((has_new_offer || now.has_begun() && !before.has_begun()).then_some(Cue::PutDown));
    let new_lines = lines_since(&before.chat, &now.chat).iter().filter(|line| is_opponent(line.by));
    shown.has_unread_chat |= new_lines.clone().next().is_some();

    let Some(mut announcer) = announcer else { return };
    announce_changes(&mut announcer, &words, &before, now);
    if has_lost_offer(&before, sent_offer, now) {
        announcer.say(words.get("spoken-offer-gone"));
    }
    for line in new_lines.filter(|_| !settings.online.chat_muted) {
        announcer.say(words.with("spoken-chat", args![text = line.text.as_str()]));
    }
}

/// The lines that have been added to a chat. A full chat drops its oldest lines meanwhile.
fn lines_since<'a>(before: &[ChatLine], now: &'a [ChatLine]) -> &'a [ChatLine] {
    (0..before.len()).find_map(|dropped| now.strip_prefix(&before[dropped..])).unwrap_or(now)
}

/// Whether an offer of the player's has gone without being accepted.
fn has_lost_offer(before: &GameView, sent: Option<OfferKind>, now: &GameView) -> bool {
    let is_settled = |kind| match kind {
        OfferKind::Rematch => now.next.is_some(),
        _ => !now.is_ongoing() || now.moves.len() < before.moves.len(),
    };
    let standing = before.offers.iter().filter(|offer| Some(offer.by) == now.you).map(|offer| offer.kind);
    standing.chain(sent).any(|kind| now.offered_by(kind) != now.you && !is_settled(kind))
}

/// The changes that the panel shows only by taking a text away.
fn announce_changes(announcer: &mut Announcer, words: &Words, before: &GameView, now: &GameView) {
    if now.has_begun() && !before.has_begun() {
        announcer.say(words.with("spoken-begun", args![side = now.rules.start().to_move().to_string()]));
    }
    let Some(own) = now.you else { return };
    let was_away = before.players.of(own.opponent()).is_some_and(|player| !player.present);
    if let Some(player) = now.players.of(own.opponent()).filter(|player| was_away && player.present) {
        let name = terms::name_or_guest(words, &player.name);
        announcer.say(words.with("online-presence", args![name = name, present = 1]));
    }
}

/// The status card announces a lost connection, and this its return.
pub(super) fn announce_reconnection(
    (shown, connections, words): (Res<ShownOnlineGame>, Res<Connections>, Res<Words>),
    mut announcer: ResMut<Announcer>,
    mut was_lost: Local<bool>,
) {
    let Some(connection) = connections.get(&shown.link.id) else { return };
    if connection.is_connected() && *was_lost && !shown.is_added() {
        announcer.say(words.get("spoken-reconnected"));
    }
    *was_lost = connection.view().is_some() && !connection.is_connected();
}
